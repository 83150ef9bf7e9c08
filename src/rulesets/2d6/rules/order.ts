import { rank } from '../../../battle/order-of-play.ts';
import { modifiers, showSum } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';

interface Entrant {
  readonly name: string;
  readonly agility: number;
  readonly speed: number;
}

const quickness = defineRule<Entrant, number>({
  id: '2d6.quickness',
  number: 'U6',
  run: ({ agility, speed }) => agility + speed,
  tell: ({ name, agility, speed }) =>
    `${name}: Agility ${showSum(agility, modifiers({ Speed: speed }))}`,
});

/** The entrants' places in the list, in order of Agility plus weapon Speed (U6). */
export const agilityOrder = defineRule<readonly Entrant[], readonly number[]>({
  id: '2d6.order',
  number: 'U6',
  run: (entrants, dice) =>
    rank(
      dice,
      entrants.map((each) => ({
        name: each.name,
        score: dice.apply(quickness, each),
        tieBreak: each.agility,
      })),
    ),
});
