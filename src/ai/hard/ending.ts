import { exitFor } from '../../battle/objectives.ts';
import { findSoldier, isFighting, revised, type Soldier } from '../../battle/state.ts';
import { isChoking } from '../../battle/vacuum.ts';
import type { View } from '../../battle/view.ts';
import { withinCone } from '../../grid/areas.ts';
import { traitsAt } from '../../grid/board.ts';
import { isBesideCover, lineOfFire } from '../../grid/cover.ts';
import { vantagesOf } from '../../grid/sight.ts';
import { distance, plus, SIDES, type Square, stepsBetween } from '../../grid/square.ts';
import { withinSteps } from '../../grid/steps.ts';
import { weightOf } from '../normal/weights.ts';
import { type Appraisal, appraise, type Note, one } from './appraisal.ts';
import { noteDanger } from './danger.ts';
import { noteFooting } from './footing.ts';
import { sightOf } from './memory.ts';
import { noteMission } from './mission.ts';
import type { Survey } from './survey.ts';

/** In squares: an enemy beyond this is not close at all, and a friend beyond this is no help. */
const CLOSE = 14;
const SUPPORT = 8;
/** The steps that a move covers, counting some as diagonals. */
const STEPS_IN_A_MOVE = 4;
/** What a cone does to each enemy in it, against his best shot at that one. */
const IN_A_CONE = 0.7;

/** The best that he could do to the enemies in sight: one shot, or a cone along several. */
export function bestShotOf(
  { ruleset, contacts, promises, hasCone }: Survey,
  view: View,
  soldier: Soldier,
): number {
  return promises(view.board, soldier, () => {
    const shots = contacts
      .filter(({ enemy, source }) => source === 'seen' && lineOfFire(view.board, soldier, enemy))
      .map(({ enemy }) => ({
        at: enemy.at,
        worth: weightOf(ruleset.threat(view, soldier, enemy)),
      }));
    const raking = (toward: Square): number =>
      shots.reduce(
        (sum, { at, worth }) => sum + (withinCone(soldier.at, toward, at) ? IN_A_CONE * worth : 0),
        0,
      );
    return Math.max(
      0,
      ...shots.map(({ at, worth }) => (hasCone ? Math.max(worth, raking(at)) : worth)),
    );
  });
}

function notePromise(survey: Survey, view: View, soldier: Soldier, note: Note): void {
  const { ruleset, contacts, stakes, errand, density } = survey;
  const { board } = view;
  let [guess, first, closeness, toPinned, flanked, flankedPinned, flankable] = [
    0, 0, 0, 0, 0, 0, 0,
  ];
  for (const { enemy, source, certainty, tempo } of contacts) {
    const line = lineOfFire(board, soldier, enemy);
    const near = certainty * Math.max(0, 1 - distance(enemy.at, soldier.at) / CLOSE);
    if (source !== 'unmet') closeness = Math.max(closeness, near);
    if (source !== 'seen') {
      if (line) guess = Math.max(guess, certainty * weightOf(ruleset.threat(view, soldier, enemy)));
      continue;
    }
    if (enemy.pinned) toPinned = Math.max(toPinned, near);
    if (line?.shelter === null) {
      if (enemy.pinned) flankedPinned++;
      else flanked++;
      if (tempo < 1) first = 1;
    } else if (flankable === 0 && near > 0) {
      const flanks = withinSteps(board, soldier.at, STEPS_IN_A_MOVE).some(
        (at) => lineOfFire(board, { at, pinned: false }, enemy)?.shelter === null,
      );
      flankable = one(flanks);
    }
  }
  const shot = bestShotOf(survey, view, soldier);
  note('nextShot', shot);
  note('nextShotWithoutNerves', shot * one(!survey.hasNerves));
  note('nextShotWithoutWatches', shot * one(!survey.hasWatches));
  note('nextShotFirst', shot * first);
  note('nextShotAtGuess', guess);
  note('flanksEnemy', flanked);
  note('flanksPinned', flankedPinned);
  note('flankInReach', Math.max(flankable, Math.min(1, flanked + flankedPinned)));
  note(errand.aim === 'last' ? 'closenessInSiege' : 'closeness', closeness);
  note('closenessWhenAhead', closeness * stakes.lead);
  note('closenessToPinned', toPinned);
  if (survey.beliefs.length === 0) return;
  const found = sightOf(board, soldier).reduce((sum, index) => sum + (density[index] ?? 0), 0);
  note(errand.aim === 'hunt' ? 'scoutingInHunt' : 'scouting', Math.min(1, found));
}

function noteGround(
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
  if (Number.isFinite(ahead)) note('outInFront', Math.min(2, Math.max(0, ahead) / SUPPORT));
}

function noteEnding(survey: Survey, view: View, soldier: Soldier, note: Note): void {
  if (soldier.status !== 'aboard' && !isFighting(soldier)) {
    const { at } = findSoldier(view, soldier.id) ?? soldier;
    note('adrift', 1);
    noteMission(survey, view, revised(soldier, { at }), note);
    return;
  }
  noteMission(survey, view, soldier, note);
  if (soldier.status === 'aboard' || exitFor(view.mission, soldier)) return;
  noteDanger(survey, view, soldier, note);
  notePromise(survey, view, soldier, note);
  noteGround(survey, view, soldier, note);
  noteFooting(survey, view, soldier, note);
}

/** What it is worth to end a turn as, and where, a soldier is. */
export function endingOf(survey: Survey, view: View, soldier: Soldier): Appraisal {
  return survey.endings(view.board, soldier, () =>
    appraise(survey.weights, (note) => noteEnding(survey, view, soldier, note)),
  );
}
