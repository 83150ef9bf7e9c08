import type { Situation } from '../../battle/action.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { enemiesOf, type Soldier, squadOf } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import { distancesTo } from '../../grid/distances.ts';
import { distance, type Square } from '../../grid/square.ts';
import { errandOf } from '../normal/errand.ts';
import type { Reading } from '../normal/reading.ts';
import { type PerSoldier, perSoldier } from '../per-soldier.ts';
import { bestOf, leading } from '../ranking.ts';
import { firingRange } from '../threats.ts';
import { actsAfter } from '../turn-order.ts';
import { type Appraisal, appraise } from './appraisal.ts';
import { type Belief, beliefsOf, densityOf } from './beliefs.ts';
import { noteDanger } from './danger.ts';
import { type Foe, foesOf, isArmedFor } from './foes.ts';
import type { Menace } from './menace.ts';
import { type Stakes, stakesOf } from './stakes.ts';
import type { Weights } from './terms.ts';

/** What one decision of `hard` knows, worked out once. */
export interface Survey extends Reading {
  readonly weights: Weights;
  readonly contacts: readonly Foe[];
  readonly beliefs: readonly Belief[];
  readonly density: Float32Array;
  readonly stakes: Stakes;
  /** Under these rules fire pins soldiers down, and they can lie in wait. Each changes what is prudent. */
  readonly hasNerves: boolean;
  readonly hasWatches: boolean;
  /** The share of his own fighting worth that is left. */
  readonly strength: number;
  readonly hasCone: boolean;
  readonly friends: readonly Soldier[];
  /** The friends who have yet to act this round, and where each could fire from. */
  readonly reserves: readonly { readonly friend: Soldier; readonly range: readonly Square[] }[];
  readonly menaces: PerSoldier<readonly Menace[]>;
  readonly discoveries: PerSoldier<number>;
  readonly endings: PerSoldier<Appraisal>;
}

const MOST_FRIENDS = 8;
const PLACES_COMPARED = 30;
/** In move points: a place this far off must be twice as likely as one at hand. */
const WORTH_A_WALK = 15;

/** Whom to hunt: enemies in sight, or else the likeliest place near the squad, which searches as one. */
function quarryOf({ view, soldier }: Situation, beliefs: readonly Belief[]): Square[] {
  const seen = enemiesOf(view, soldier.side).map(({ at }) => at);
  if (seen.length > 0) return seen;
  const far = distancesTo(
    view.board,
    squadOf(view, soldier.side).map(({ at }) => at),
  );
  const places = beliefs.flatMap(({ enemy, stays, spread }) => [
    { at: enemy.at, chance: stays },
    ...leading(spread, PLACES_COMPARED, ({ chance }) => chance),
  ]);
  const best = bestOf(places, ({ at }) => {
    const around = places.reduce(
      (sum, each) => sum + (distance(each.at, at) < 4 ? each.chance : 0),
      0,
    );
    return around / (WORTH_A_WALK + far(at));
  });
  return best ? [best.at] : [];
}

export function surveyOf(weights: Weights, ruleset: Ruleset, situation: Situation): Survey {
  const { view, soldier } = situation;
  const beliefs = beliefsOf(ruleset, situation);
  const errand = errandOf(situation, () => quarryOf(situation, beliefs));
  const others = squadOf(view, soldier.side).filter(({ id }) => id !== soldier.id);
  const friends = leading(others, MOST_FRIENDS, ({ at }) => -distance(at, soldier.at));
  const survey: Survey = {
    ruleset,
    weights,
    errand,
    beliefs,
    friends,
    hasCone: isArmedFor(ruleset, view, soldier, 'cone'),
    hasNerves: ruleset.actions.some(({ purpose }) => purpose === 'rally'),
    hasWatches: ruleset.react !== undefined,
    strength: summaryOf(ruleset, soldier).strength,
    density: densityOf(view, beliefs),
    contacts: foesOf(ruleset, situation, beliefs),
    stakes: stakesOf(ruleset, situation, errand),
    reserves: friends
      .filter(({ id, pinned }) => !pinned && actsAfter(view, id, soldier.id))
      .map((friend) => ({ friend, range: [friend.at, ...firingRange(ruleset, view, friend)] })),
    worths: perSoldier(),
    promises: perSoldier(),
    menaces: perSoldier(),
    discoveries: perSoldier(),
    endings: perSoldier(),
    danger: (from, him) => -appraise(weights, (note) => noteDanger(survey, from, him, note)).score,
  };
  return survey;
}
