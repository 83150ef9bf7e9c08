import type { Situation } from '../../battle/action.ts';
import { revised, type Soldier } from '../../battle/state.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { distancesTo } from '../../grid/distances.ts';
import { type Square, same } from '../../grid/square.ts';
import { weightOf } from '../normal/weights.ts';
import { descent } from './descent.ts';
import type { Foe } from './foes.ts';
import type { Survey } from './survey.ts';

/** The squares that an enemy would cross in his next move, and the chance that he takes that way. */
export interface Approach {
  readonly foe: Foe;
  readonly chance: number;
  readonly squares: readonly Square[];
}

/** The part of an approach that is open to his fire. */
export interface Opening extends Approach {
  /** The enemy on the first square of it, and what his best shot there is worth. */
  readonly target: Soldier;
  readonly shot: number;
}

/** Each enemy's ways forward: to the objective if he wants it, and to the squad. */
export function approachesOf(survey: Survey, { view, soldier }: Situation): Approach[] {
  const { ruleset, contacts, stakes, errand, friends } = survey;
  const squad = [soldier, ...friends].map(({ at }) => at);
  const goals = [distancesTo(view.board, squad), ...(stakes.theirs.competes ? [errand.far] : [])];
  return contacts
    .filter(({ enemy }) => !enemy.pinned)
    .flatMap((foe) =>
      goals.map((far) => ({
        foe,
        chance: (foe.certainty * foe.tempo) / goals.length,
        squares: descent(view.board, foe.enemy.at, far, ruleset.freshTurn(foe.enemy).movePoints),
      })),
    );
}

/** Where enemies whom he has no line to now would come into the open. */
export function openingsOf(
  { ruleset }: Survey,
  approaches: readonly Approach[],
  { view, soldier }: Situation,
): Opening[] {
  const isOpen = (at: Square): boolean =>
    !same(at, soldier.at) &&
    lineOfFire(view.board, soldier, { at, pinned: true })?.shelter === null;
  return approaches.flatMap(({ foe, chance, squares: all }) => {
    if (foe.source === 'seen' && lineOfFire(view.board, soldier, foe.enemy)) return [];
    const squares = all.filter(isOpen);
    const [at] = squares;
    if (!at) return [];
    const target = revised(foe.enemy, { at });
    return { foe, chance, squares, target, shot: weightOf(ruleset.threat(view, soldier, target)) };
  });
}
