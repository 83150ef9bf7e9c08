import { isFighting, revised, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { squareAt } from '../../grid/board.ts';
import { weightOf } from '../normal/weights.ts';
import { expectedInSight } from './beliefs.ts';
import { sightOf } from './memory.ts';
import { bestShotOf } from './promise.ts';
import type { Survey } from './survey.ts';

const TOO_UNLIKELY = 0.02;
const PLACES_TRIED = 2;
const IN_FILE = 0.3;

/** What he may gain by coming upon an unseen enemy with his shot still in hand. */
export function discoveryOf(survey: Survey, view: View, soldier: Soldier): number {
  const { ruleset, beliefs, density, discoveries } = survey;
  const [belief] = beliefs;
  if (!belief || soldier.pinned || !isFighting(soldier)) return 0;
  return discoveries(view.board, soldier, () => {
    const found = expectedInSight(density, view.board, soldier);
    if (found < TOO_UNLIKELY) return 0;
    let [passed, tried, shots] = [0, 0, 0];
    for (const index of sightOf(view.board, soldier)) {
      passed += density[index] ?? 0;
      for (; passed > (found * (tried + 0.5)) / PLACES_TRIED; tried++) {
        const target = revised(belief.enemy, { at: squareAt(view.board, index), pinned: false });
        shots += weightOf(ruleset.threat(view, soldier, target));
      }
    }
    const gain = shots / PLACES_TRIED - bestShotOf(survey, view, soldier);
    // A squad on the march is apt to be in file, and a cone catches them all.
    const caught = 1 - Math.exp(-found) + (survey.hasCone ? IN_FILE * Math.max(0, found - 0.5) : 0);
    return caught * Math.max(0, gain);
  });
}
