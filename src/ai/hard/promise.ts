import type { Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { withinCone } from '../../grid/areas.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { distance, type Square } from '../../grid/square.ts';
import { withinSteps } from '../../grid/steps.ts';
import { weightOf } from '../normal/weights.ts';
import { type Note, one } from './appraisal.ts';
import { expectedInSight } from './beliefs.ts';
import type { Survey } from './survey.ts';

/** In squares: an enemy beyond this is not close at all. */
const CLOSE = 14;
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

/** What he could do and see from where he is. */
export function notePromise(survey: Survey, view: View, soldier: Soldier, note: Note): void {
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
  const found = expectedInSight(density, board, soldier);
  note(errand.aim === 'hunt' ? 'scoutingInHunt' : 'scouting', Math.min(1, found));
}
