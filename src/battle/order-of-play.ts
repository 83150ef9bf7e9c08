import { type Dice, defineRule, type Rule } from '../dice/rule.ts';
import type { Referee } from './referee.ts';
import type { Ruleset } from './ruleset.ts';
import { isActive, type Soldier } from './state.ts';

/** Someone with a place to find in the order. */
interface Ranked {
  readonly name: string;
  readonly score: number;
  /** Parts equal scores, before a lot has to. */
  readonly tieBreak: number;
}

const lot = defineRule<{ readonly names: readonly string[] }, number>({
  id: 'battle.lot',
  number: 'A9',
  run: ({ names }, dice) => dice.roll(names.length) - 1,
  tell: ({ names }, _, drawn) => `${names[drawn]} wins the lot among ${names.join(', ')}`,
});

/** The entrants' places in the list, highest first. Those who cannot be parted draw lots. */
export function rank(dice: Dice, entrants: readonly Ranked[]): number[] {
  let waiting = entrants
    .map((entrant, place) => ({ ...entrant, place }))
    .sort((a, b) => b.score - a.score || b.tieBreak - a.tieBreak);
  const order: number[] = [];
  for (let best = waiting[0]; best; best = waiting[0]) {
    const { score, tieBreak } = best;
    const tied = waiting.filter((each) => each.score === score && each.tieBreak === tieBreak);
    const drawn = tied.length === 1 ? 0 : dice.apply(lot, { names: tied.map(({ name }) => name) });
    const next = tied[drawn] ?? best;
    order.push(next.place);
    waiting = waiting.filter((each) => each !== next);
  }
  return order;
}

/** The round's order, by a rule that ranks everyone who can act. */
export function orderBy<Sheet, Entrant>(
  referee: Referee<Sheet>,
  rule: Rule<readonly Entrant[], readonly number[]>,
  entrantOf: (soldier: Soldier<Sheet>) => Entrant,
): ReturnType<Ruleset['orderOfPlay']> {
  const soldiers = referee.battle().soldiers.filter(isActive);
  const { outcome, trace } = referee.play(rule, soldiers.map(entrantOf));
  return { order: outcome.flatMap((place) => soldiers[place]?.id ?? []), trace };
}
