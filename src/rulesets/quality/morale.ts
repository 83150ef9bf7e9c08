import { takeOut } from '../../battle/fate.ts';
import type { Referee } from '../../battle/referee.ts';
import { makesOut } from '../../battle/seeing.ts';
import { infantryOf, isVehicle, type SoldierId } from '../../battle/state.ts';
import { onBoard } from '../../grid/board.ts';
import { sightLine } from '../../grid/sight.ts';
import { BROKEN, changeNerves, moraleDrop, moraleLabel, type Nerves, resolveOf } from './nerves.ts';
import { moraleCheck } from './rules/nerves.ts';

/** Everyone who sees a friend fall tests his morale, once a round at most (Q23). */
export function witnessFall(referee: Referee<Nerves>, fallenId: SoldierId): void {
  const fallen = referee.soldier(fallenId);
  const { board, round } = referee.battle();
  if (!onBoard(board, fallen.at) || isVehicle(fallen)) return;
  for (const friend of infantryOf(referee.battle(), fallen.side)) {
    if (friend.sheet.testedInRound === round || !sightLine(board, friend, fallen)) continue;
    if (!makesOut(board, friend, fallen)) continue;
    changeNerves(referee, friend.id, { testedInRound: round });
    const outcome = referee.roll(moraleCheck, resolveOf(friend, fallen.character.hero ? 2 : 1), {
      soldier: friend.id,
      purpose: `sees ${fallen.character.name} fall`,
    });
    if (outcome === 'fail') loseMorale(referee, friend.id);
  }
}

export function loseMorale(referee: Referee<Nerves>, id: SoldierId): void {
  const { sheet } = referee.soldier(id);
  if (moraleDrop(sheet) === BROKEN) {
    takeOut(referee, id, { status: 'routed', text: 'routs, and leaves the fight', rule: 'Q23' });
    return;
  }
  changeNerves(referee, id, { moraleLost: sheet.moraleLost + 1 });
  const label = moraleLabel(referee.soldier(id).sheet).text;
  referee.note(id, { cue: 'falter', label, text: `loses morale, and is ${label}`, rule: 'Q23' });
}
