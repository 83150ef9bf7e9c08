import { z } from 'zod';
import type { EventOf } from '../../battle/events.ts';
import { humanSides, type Saved } from '../../match/skirmish.ts';
import { describeRules, describeSeat } from '../menus/describe.ts';

/** What a list shows of a stored battle, so that it need not open each. */
export const aboutSchema = z.object({
  scenario: z.string(),
  rules: z.string(),
  players: z.string(),
  round: z.int(),
  /** Null until the battle is over. */
  outcome: z.string().nullable(),
  /** A person has it to finish, and something has happened in it. */
  isUnderWay: z.boolean(),
});

export type About = z.output<typeof aboutSchema>;

export function endOf({ moves }: Saved): EventOf<'ended'> | undefined {
  return moves.at(-1)?.events.find((event) => event.type === 'ended');
}

function outcomeOf(saved: Saved): string | null {
  const winner = endOf(saved)?.result.winner;
  if (winner === undefined) return null;
  return winner === null ? 'drawn' : `won by ${saved.skirmish.scenario.sides[winner].name}`;
}

export function aboutOf(saved: Saved): About {
  const { skirmish, moves } = saved;
  const { scenario, seats } = skirmish;
  const outcome = outcomeOf(saved);
  return {
    scenario: scenario.name,
    rules: describeRules(skirmish),
    players: `${describeSeat(seats, 0)} v ${describeSeat(seats, 1)}`,
    round:
      moves.flatMap(({ events }) => events).findLast((event) => event.type === 'roundBegan')
        ?.round ?? 1,
    outcome,
    isUnderWay: outcome === null && humanSides(seats).length > 0 && moves.length > 1,
  };
}
