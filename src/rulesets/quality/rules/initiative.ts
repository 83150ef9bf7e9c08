import { rank } from '../../../battle/order-of-play.ts';
import { defineRule } from '../../../dice/rule.ts';
import { rollLevel } from './dice.ts';

interface Entrant {
  readonly name: string;
  readonly die: number;
}

const initiativeRoll = defineRule<Entrant, number>({
  id: 'quality.initiative-roll',
  number: 'Q8',
  run: ({ die }, dice) => rollLevel(dice, die),
  tell: ({ name }) => name,
});

/** The entrants' places in the list, in order of play: roll, then the larger die, then lot (Q8). */
export const initiative = defineRule<readonly Entrant[], readonly number[]>({
  id: 'quality.initiative',
  number: 'Q8',
  run: (entrants, dice) =>
    rank(
      dice,
      entrants.map((each) => ({
        name: each.name,
        score: dice.apply(initiativeRoll, each),
        tieBreak: each.die,
      })),
    ),
});
