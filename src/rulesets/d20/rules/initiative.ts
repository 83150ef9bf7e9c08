import { rank } from '../../../battle/order-of-play.ts';
import { modifiers, showSum } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';

interface Entrant {
  readonly name: string;
  readonly reflex: number;
}

export const initiativeRoll = defineRule<Entrant, number>({
  id: 'd20.initiative-roll',
  number: 'H6',
  run: ({ reflex }, dice) => dice.roll(20) + reflex,
  tell: ({ name, reflex }, [face = 0]) =>
    `${name}: ${showSum(face, modifiers({ Reflex: reflex }))}`,
});

/** The entrants' places in the list, in order of play: d20 + Reflex (H6). */
export const reflexOrder = defineRule<readonly Entrant[], readonly number[]>({
  id: 'd20.initiative',
  number: 'H6',
  run: (entrants, dice) =>
    rank(
      dice,
      entrants.map((each) => ({
        name: each.name,
        score: dice.apply(initiativeRoll, each),
        tieBreak: each.reflex,
      })),
    ),
});
