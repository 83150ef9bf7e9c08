import type { Plan } from '../../../battle/action.ts';
import { NO_INTEL } from '../../../battle/intel.ts';
import { type Referee, refereeFor } from '../../../battle/referee.ts';
import { mapOdds, type Odds, oddsOf } from '../../../dice/odds.ts';
import type { Rule } from '../../../dice/rule.ts';
import type { Square } from '../../../grid/square.ts';
import { selectedSoldier, type Table } from './table.ts';
import { HIGHEST_FACES } from './turns.ts';

/**
 * The exact chance of each square that a grenade may burst on. The plan is carried out once for
 * every way in which the rolls before the throw can go. Null is a throw that is never made.
 */
export function burstsOf(table: Table, plan: Plan): Odds<Square | null> {
  const alone = {
    ...table.battle,
    soldiers: [selectedSoldier(table)],
    watches: [],
    intel: [NO_INTEL, NO_INTEL] as const,
  };

  function after(given: readonly unknown[]): Odds<Square | null> {
    const real = refereeFor(table.ruleset, alone, HIGHEST_FACES);
    const burst = (): Square | undefined =>
      real.events().find((event) => event.type === 'exploded')?.at;
    const waiting = [...given];
    let open: Odds<unknown> | undefined;
    const referee: Referee = {
      ...real,
      roll<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input): Outcome {
        if (waiting.length > 0) return waiting.shift() as Outcome;
        if (!burst()) open ??= oddsOf(rule, input);
        return real.play(rule, input).outcome;
      },
    };
    plan.perform(referee);
    if (!open) return [{ outcome: burst() ?? null, chance: 1 }];
    return open.flatMap(({ outcome, chance }) =>
      after([...given, outcome]).map((end) => ({ ...end, chance: end.chance * chance })),
    );
  }

  return mapOdds(after([]), (square) => square);
}
