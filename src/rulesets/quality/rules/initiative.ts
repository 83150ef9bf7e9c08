import { type Dice, defineRule } from '../../../dice/rule.ts';
import { rollLevel } from './dice.ts';

export interface Entrant {
  readonly name: string;
  readonly die: number;
}

const initiativeRoll = defineRule<Entrant, number>({
  id: 'quality.initiative-roll',
  number: 'Q8',
  run: ({ die }, dice) => rollLevel(dice, die),
  tell: ({ name }) => name,
});

const lot = defineRule<{ readonly names: readonly string[] }, number>({
  id: 'quality.lot',
  number: 'Q8',
  run: ({ names }, dice) => dice.roll(names.length) - 1,
  tell: ({ names }, _, drawn) => `${names[drawn]} wins the lot among ${names.join(', ')}`,
});

/** The entrants' places in the list, in order of play: roll, then the larger die, then lot (Q8). */
export const initiative = defineRule<readonly Entrant[], readonly number[]>({
  id: 'quality.initiative',
  number: 'Q8',
  run(entrants, dice) {
    let waiting = entrants
      .map((entrant, place) => ({ ...entrant, place, face: dice.apply(initiativeRoll, entrant) }))
      .sort((a, b) => b.face - a.face || b.die - a.die);
    const order: number[] = [];
    for (let best = waiting[0]; best; best = waiting[0]) {
      const { face, die } = best;
      const tied = waiting.filter((each) => each.face === face && each.die === die);
      const next = tied[draw(dice, tied)] ?? best;
      order.push(next.place);
      waiting = waiting.filter((each) => each !== next);
    }
    return order;
  },
});

function draw(dice: Dice, tied: readonly Entrant[]): number {
  return tied.length === 1 ? 0 : dice.apply(lot, { names: tied.map(({ name }) => name) });
}
