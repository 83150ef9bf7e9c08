import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Gives the face of each die as it is rolled. */
export type Faces = (sides: number) => number;

export const LARGEST_SEED = 2 ** 32 - 1;

/** Faces from a generator, whose state can be kept and taken up again. */
export type SeededFaces = Faces & { state(): readonly number[] };

export function resumedFaces(state: readonly number[]): SeededFaces {
  const generator = xoroshiro128plusFromState(state);
  return Object.assign((sides: number) => uniformInt(generator, 1, sides), {
    state: () => generator.getState(),
  });
}

/** Faces from a seed. Each stream of a seed is independent of the others. */
export function seededFaces(seed: number, stream = 0): SeededFaces {
  const generator = xoroshiro128plus(seed);
  // Without a first jump, neighbouring seeds open with much the same rolls.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return resumedFaces(generator.getState());
}

/** A written list of faces does not fit the dice that were asked for. */
export class ScriptError extends Error {}

export type Script = Faces & { unused(): readonly number[] };

/** Faces from a written list: a test, a lesson, or real dice on a table. */
export function scriptedFaces(script: readonly number[]): Script {
  let used = 0;
  const next = (sides: number): number => {
    const face = script[used++];
    if (face === undefined) {
      throw new ScriptError(`too few dice: a d${sides} is needed after the ${script.length} given`);
    }
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw new ScriptError(`die ${used} is a d${sides}, which cannot show ${face}`);
    }
    return face;
  };
  return Object.assign(next, { unused: () => script.slice(used) });
}
