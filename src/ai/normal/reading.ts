import type { Situation } from '../../battle/action.ts';
import { routesOf } from '../../battle/routing.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isSurveyed } from '../../battle/seeing.ts';
import { type Soldier, squadOf } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import { knownEnemies, type View } from '../../battle/view.ts';
import type { Square } from '../../grid/square.ts';
import { type PerSoldier, perSoldier } from '../per-soldier.ts';
import { actsAfter } from '../turn-order.ts';
import { type Errand, errandOf } from './errand.ts';
import { guessEnemies } from './guesses.ts';
import { WEIGHTS, weightOf } from './weights.ts';

/** An enemy, seen, marked or guessed at, as a danger and as a target. */
export interface Contact {
  readonly enemy: Soldier;
  /** The share of his fighting worth that is left. */
  readonly strength: number;
  /** How far to believe that he is where he is shown. */
  readonly certainty: number;
  /** 1 when he is sure to act before the soldier's next turn, and less when he may not. */
  readonly tempo: number;
  /** A spread of the squares that he could move to. */
  readonly options: readonly Square[];
  /** Every square that he could bring a blade to. */
  readonly charges: readonly Square[];
  /** The best shot that he already has at a friend of the soldier to play. */
  readonly distraction: number;
}

/** What one decision knows, worked out once. */
export interface Reading {
  readonly ruleset: Ruleset;
  readonly contacts: readonly Contact[];
  readonly errand: Errand;
  /** Positions already weighed. Many orders end in the same one. */
  readonly worths: PerSoldier<number>;
  readonly promises: PerSoldier<number>;
  /** Its own measure of the danger to a soldier, where it has one. */
  danger?(view: View, soldier: Soldier): number;
}

const OPTIONS_SAMPLED = 12;
/** The nearest enemies are all that a large battle has time for. */
const MOST_CONTACTS = 8;

export function read(ruleset: Ruleset, situation: Situation): Reading {
  const { view, soldier } = situation;
  const squad = squadOf(view, soldier.side);
  const friends = squad.filter(({ id }) => id !== soldier.id);
  const contact = (enemy: Soldier, certainty: number): Contact => {
    const squares = [...routesOf(view, enemy, ruleset.freshTurn(enemy).movePoints).values()].map(
      ({ to }) => to,
    );
    const stride = Math.ceil(squares.length / OPTIONS_SAMPLED);
    const { blade, strength } = summaryOf(ruleset, enemy);
    return {
      enemy,
      strength,
      certainty,
      tempo: actsAfter(view, enemy.id, soldier.id) ? 1 : WEIGHTS.hasActed,
      distraction: Math.max(
        0,
        ...friends.map((friend) => weightOf(ruleset.threat(view, enemy, friend))),
      ),
      charges: blade ? squares : [],
      options: squares.toReversed().filter((_, place) => place % stride === 0),
    };
  };
  const hasLeft = ({ at }: Soldier): boolean => isSurveyed(view, soldier.side, at);
  const range = ({ at }: Soldier): number => Math.hypot(at.x - soldier.at.x, at.y - soldier.at.y);
  const contacts = knownEnemies(view, soldier.side)
    .sort((a, b) => range(a) - range(b))
    .slice(0, MOST_CONTACTS)
    .map((enemy) =>
      contact(
        enemy,
        view.markers.includes(enemy) ? WEIGHTS.markedThreat * (hasLeft(enemy) ? 0.6 : 1) : 1,
      ),
    );
  const guesses = guessEnemies(ruleset, situation).map((enemy) =>
    contact(enemy, WEIGHTS.guessedThreat),
  );
  return {
    ruleset,
    contacts: [...contacts, ...guesses],
    errand: errandOf(situation),
    worths: perSoldier(),
    promises: perSoldier(),
  };
}
