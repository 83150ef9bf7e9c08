import { anyOf } from '../../dice/any-of.ts';
import { seededFaces } from '../../dice/generator.ts';

/** The draws that a map is made from. */
export interface Chance {
  /** A whole number, either end included. */
  between(least: number, most: number): number;
  oneIn(sides: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** A battle rolls on stream 0, so a map and a battle may share a seed. */
const STREAMS = { recipe: 5, map: 6 };

export function chanceFor(seed: number, purpose: keyof typeof STREAMS): Chance {
  const faces = seededFaces(seed, STREAMS[purpose]);
  const between = (least: number, most: number): number => least + faces(most - least + 1) - 1;
  return {
    between,
    oneIn: (sides) => between(1, sides) === 1,
    pick: (items) => anyOf(items, faces),
    shuffled(items) {
      const rest = [...items];
      return items.flatMap(() => rest.splice(between(0, rest.length - 1), 1));
    },
  };
}
