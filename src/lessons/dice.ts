import type { Ruleset } from '../battle/ruleset.ts';
import type { Faces } from '../dice/generator.ts';
import { play } from '../dice/play.ts';

/** The faces that each size of die shows in turn, as in `{ 20: [14, 12], 8: [5] }`. */
export type WrittenDice = Readonly<Record<number, readonly number[]>>;

/**
 * Faces by the size of the die, so that they suit an order other than the one they were written for.
 * A die with no face left shows its middle one.
 */
export function facesOf(written: WrittenDice = {}): Faces {
  const rolled = new Map<number, number>();
  return (sides) => {
    const place = rolled.get(sides) ?? 0;
    rolled.set(sides, place + 1);
    return written[sides]?.[place] ?? Math.ceil(sides / 2);
  };
}

function fallingFaces(): Faces {
  let rolled = 0;
  return (sides) => Math.max(1, sides - rolled++);
}

/** A ruleset whose own roll for the order of play shows falling faces, so that equals act as listed. */
export function withScriptedOrder(ruleset: Ruleset): Ruleset {
  return {
    ...ruleset,
    orderOfPlay: (referee) =>
      ruleset.orderOfPlay({ ...referee, play: (rule, input) => play(rule, input, fallingFaces()) }),
  };
}
