import type { Soldier } from '../../battle/state.ts';
import { isChoking } from '../../battle/vacuum.ts';
import type { View } from '../../battle/view.ts';
import { traitsAt } from '../../grid/board.ts';
import { isBesideCover } from '../../grid/cover.ts';
import { vantagesOf } from '../../grid/sight.ts';
import { distance, plus, SIDES, stepsBetween } from '../../grid/square.ts';
import { type Note, one } from './appraisal.ts';
import type { Survey } from './survey.ts';

/** In squares: a friend beyond this is no help. */
const SUPPORT = 8;

/** His square itself: its cover, its air, and its place in the squad. */
export function noteGround(
  { friends, errand, stakes }: Survey,
  { board }: View,
  soldier: Soldier,
  note: Note,
): void {
  const { at } = soldier;
  note('besideCover', one(isBesideCover(board, at)));
  note(
    'fullCover',
    one(
      SIDES.some((side) => {
        const { cover, opaque } = traitsAt(board, plus(at, side));
        return cover?.extent === 'full' && !opaque;
      }),
    ),
  );
  note('corner', one(vantagesOf(board, { at, pinned: false }).length > 1));
  note('choking', one(isChoking(board, soldier)));
  note('staysPinned', one(soldier.pinned));
  if (friends.length === 0) return;
  note('crowding', friends.filter((friend) => stepsBetween(friend.at, at) <= 1).length);
  const gap = Math.min(...friends.map((friend) => distance(friend.at, at)));
  note('isolation', Math.min(2, Math.max(0, gap - 3) / SUPPORT));
  if (!stakes.ours.competes && errand.aim !== 'hunt') return;
  const ahead = Math.min(...friends.map((friend) => errand.far(friend.at))) - errand.far(at);
  if (!Number.isFinite(ahead)) return;
  // Somebody has to go first before time runs out.
  note('outInFront', (1 - stakes.squeeze) * Math.min(2, Math.max(0, ahead) / SUPPORT));
}
