import type { Call } from '../dice/call.ts';
import type { Odds } from '../dice/odds.ts';
import type { Job } from './mission.ts';
import { type Legend, outcomesOf, type Prospect, type RollLine } from './prospect.ts';
import type { Referee } from './referee.ts';
import type { Soldier, SoldierId } from './state.ts';

/** A roll for some job, in a ruleset's own dice: none, one or two successes. */
export interface Trial<Sheet> {
  readonly odds: Odds<number>;
  readonly roll: RollLine;
  readonly call: Call;
  /** Rolls it. `purpose` is the rest of a sentence that begins with his name. */
  attempt(referee: Referee<Sheet>, purpose: string): number;
}

export type Trials<Sheet> = (soldier: Soldier<Sheet>, job: Job) => Trial<Sheet>;

/** What a trial may do to a soldier. */
export function prospectOfTrial<Id extends string>(
  { odds, roll, call }: Trial<never>,
  soldier: SoldierId,
  legend: Legend<Id>,
  read: (successes: number) => Id,
): Prospect {
  return {
    soldier,
    when: 'now',
    outcomes: outcomesOf(odds, legend, read),
    breakdown: () => ({ rolls: [roll], calls: [call] }),
  };
}
