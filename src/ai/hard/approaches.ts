import type { Situation } from '../../battle/action.ts';
import { routesOf } from '../../battle/routing.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { revised, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { indexOf } from '../../grid/board.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { distancesTo } from '../../grid/distances.ts';
import { squaresOf } from '../../grid/route.ts';
import { type Square, same } from '../../grid/square.ts';
import { weightOf } from '../normal/weights.ts';
import { bestOf } from '../ranking.ts';
import { bestFiringSquare } from '../threats.ts';
import { descent } from './descent.ts';
import type { Foe } from './foes.ts';
import type { Survey } from './survey.ts';

/** The squares that an enemy would cross in his next move, and the chance that he takes that way. */
export interface Approach {
  readonly foe: Foe;
  /** He makes for a shot at the squad, or just to be nearer it or the objective. */
  readonly seeks: 'shot' | 'ground';
  readonly chance: number;
  readonly squares: readonly Square[];
}

/** The part of an approach that is open to his fire. */
export interface Opening extends Approach {
  /** The enemy on the first square of it, and what his best shot there is worth. */
  readonly target: Soldier;
  readonly shot: number;
}

/** A known enemy's way to the square from which he would have his best shot at the squad. */
function stalkOf(ruleset: Ruleset, view: View, foe: Foe, squad: readonly Soldier[]): Approach[] {
  const { enemy, source, options, certainty, tempo } = foe;
  if (source === 'unmet') return [];
  const shots = squad.flatMap((target) =>
    [enemy.at, bestFiringSquare(view.board, options, target) ?? enemy.at].map((at) => ({
      at,
      harm: ruleset.threat(view, revised(enemy, { at }), target).harm,
    })),
  );
  const best = bestOf(shots, ({ harm }) => harm);
  if (!best || best.harm === 0) return [];
  const routes = routesOf(view, enemy, ruleset.freshTurn(enemy).movePoints);
  const route = routes.get(indexOf(view.board, best.at));
  return route
    ? [{ foe, seeks: 'shot', chance: certainty * tempo, squares: squaresOf(route) }]
    : [];
}

/** Each enemy's ways forward: to a shot, to the squad, and to the objective if he wants it. */
export function approachesOf(survey: Survey, { view, soldier }: Situation): Approach[] {
  const { ruleset, contacts, stakes, errand, friends } = survey;
  const squad = [soldier, ...friends];
  const goals = [
    distancesTo(
      view.board,
      squad.map(({ at }) => at),
    ),
    ...(stakes.theirs.competes ? [errand.far] : []),
  ];
  return contacts
    .filter(({ enemy }) => !enemy.pinned)
    .flatMap((foe) => [
      ...stalkOf(ruleset, view, foe, squad),
      ...goals.map(
        (far): Approach => ({
          foe,
          seeks: 'ground',
          chance: (foe.certainty * foe.tempo) / goals.length,
          squares: descent(view.board, foe.enemy.at, far, ruleset.freshTurn(foe.enemy).movePoints),
        }),
      ),
    ]);
}

/** Where enemies would come into the open, on their way to a shot or from out of his line. */
export function openingsOf(
  { ruleset }: Survey,
  approaches: readonly Approach[],
  { view, soldier }: Situation,
): Opening[] {
  const isOpen = (at: Square): boolean =>
    !same(at, soldier.at) &&
    lineOfFire(view.board, soldier, { at, pinned: true })?.shelter === null;
  return approaches.flatMap(({ foe, seeks, chance, squares: all }) => {
    if (seeks === 'ground' && foe.source === 'seen' && lineOfFire(view.board, soldier, foe.enemy))
      return [];
    const squares = all.filter(isOpen);
    const [at] = squares;
    if (!at) return [];
    const target = revised(foe.enemy, { at });
    return {
      foe,
      seeks,
      chance,
      squares,
      target,
      shot: weightOf(ruleset.threat(view, soldier, target)),
    };
  });
}
