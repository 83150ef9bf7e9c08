import { PASS } from '../battle/actions/end-turn.ts';
import { type Casualties, casualtiesOf } from '../battle/casualties.ts';
import type { Command } from '../battle/command.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { otherSide, type PerSide, type Side } from '../battle/state.ts';
import { sumTallies, tallyOf } from '../battle/tally.ts';
import type { View } from '../battle/view.ts';
import { LARGEST_SEED } from '../dice/generator.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Match, startMatch } from './match.ts';

/** Whoever gives a side's commands. */
export type Commander = (view: View, seed: number) => Command;

/** A run of battles between two commanders. */
export interface Series {
  readonly scenario: Scenario;
  readonly ruleset: Ruleset;
  readonly options?: readonly string[];
  /** The scenario's own, if left out. */
  readonly fog?: boolean;
  readonly commanders: PerSide<Commander>;
  /** The first battle's seed. Each later battle takes the next. */
  readonly seed: number;
  /** The commanders change sides for every other battle. */
  readonly swap: boolean;
}

/** What one battle came to. Pairs follow the order of the commanders, whichever side each had. */
export interface BattleReport {
  /** The commander who won, or null for a draw. */
  readonly winner: Side | null;
  readonly byLimit: boolean;
  readonly rounds: number;
  readonly refused: number;
  /** The action of each command that was carried out. */
  readonly actions: PerSide<readonly string[]>;
  readonly casualties: PerSide<Casualties>;
  readonly shots: number;
  readonly drifts: number;
  readonly decisionMs: PerSide<readonly number[]>;
}

/** Far more than any turn needs, so a commander who reaches it is going round in circles. */
const COMMANDS_IN_A_TURN = 1000;

export function seedOf({ seed }: Pick<Series, 'seed'>, index: number): number {
  return (seed + index) % (LARGEST_SEED + 1);
}

/** Which commander has each side in one battle of a series, and so too which side each has. */
export function seatingOf({ swap }: Pick<Series, 'swap'>, index: number): (side: Side) => Side {
  return (side) => (swap && index % 2 === 1 ? otherSide(side) : side);
}

/**
 * Plays one battle of a series, counted from 0. A refused command costs the rest of its turn.
 * `onEnd` gets the match, and which commander had the first side.
 */
export function simulate(
  series: Series,
  index: number,
  now: () => number,
  onEnd?: (match: Match, first: Side) => void,
): BattleReport {
  const { scenario, ruleset, options, commanders, fog = scenario.fog } = series;
  const seed = seedOf(series, index);
  const seatOf = seatingOf(series, index);
  const match = startMatch({ scenario, ruleset, options, seed, fog });
  const decisionMs: PerSide<number[]> = [[], []];
  const actions: PerSide<string[]> = [[], []];
  let refused = 0;
  let inTurn = 0;

  for (let side = match.sideToPlay(); side !== null; side = match.sideToPlay()) {
    const view = match.view(side);
    const began = now();
    const command = commanders[seatOf(side)](view, match.decisionSeed());
    decisionMs[seatOf(side)].push(now() - began);
    const eventsBefore = match.events().length;
    if (match.execute(command)) {
      refused++;
      match.execute(PASS);
    } else {
      actions[seatOf(side)].push(command.action);
    }
    const happened = match.events().slice(eventsBefore);
    inTurn = happened.some(({ type }) => type === 'turnBegan') ? 0 : inTurn + 1;
    if (inTurn > COMMANDS_IN_A_TURN)
      throw new Error(`A turn never ends in the battle of seed ${seed}`);
  }

  const { result, round, soldiers } = match.view(null);
  if (!result) throw new Error(`The battle of seed ${seed} stopped without a result`);
  onEnd?.(match, seatOf(0));
  const { shots, drifts } = sumTallies(soldiers.map(({ id }) => tallyOf(match.events(), id)));
  const winner = result.winner === null ? null : seatOf(result.winner);
  const byLimit = result.reason === 'limit';
  const casualtiesAt = (seat: Side): Casualties =>
    casualtiesOf(
      match.events(),
      soldiers.filter(({ side }) => seatOf(side) === seat),
    );
  const casualties = [casualtiesAt(0), casualtiesAt(1)] as const;
  return {
    winner,
    byLimit,
    rounds: round,
    refused,
    actions,
    casualties,
    shots,
    drifts,
    decisionMs,
  };
}
