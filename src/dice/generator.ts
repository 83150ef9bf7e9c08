import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Gives the face of each die as it is rolled. */
export type Faces = (sides: number) => number;

export const LARGEST_SEED = 2 ** 32 - 1;

/** Faces from a generator, whose state can be kept and taken up again. */
export type SeededFaces = Faces & { state(): readonly number[] };

const SIGN_BIT = 1 << 31;
const WORDS = 2 ** 32;

export function resumedFaces(state: readonly number[]): SeededFaces {
  const generator = xoroshiro128plusFromState(state);
  // The faces of pure-rand's `uniformInt`, whose remainder in floating point is most of a roll's cost.
  const roll = (sides: number): number => {
    const word = (generator.next() ^ SIGN_BIT) >>> 0;
    const face = word % (sides >>> 0);
    // The last, incomplete run of faces would favour the low ones.
    return word - face + sides > WORDS ? roll(sides) : face + 1;
  };
  return Object.assign(roll, { state: () => generator.getState() });
}

/** 2^32 over the golden ratio, which keeps the words of a seed's streams far apart. */
const STRIDE = 0x9e3779b9;

/** MurmurHash3's finaliser: each bit that goes in flips about half of those that come out. */
function scrambled(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Faces from a seed. Each stream of a seed is independent of the others. */
export function seededFaces(seed: number, stream = 0): SeededFaces {
  // The generator is linear, so unscrambled seeds in a row would share faces at some rolls.
  const start = scrambled(seed);
  return resumedFaces([1, 2, 3, 4].map((word) => scrambled(start + (4 * stream + word) * STRIDE)));
}

/** An odd step, so that no two decisions of one battle share a seed. */
const DECISION_STRIDE = 2_654_435_761;

/** A seed for an AI's own chances in one decision of a battle. */
export function decisionSeed(seed: number, decision: number): number {
  return (seed + (decision + 1) * DECISION_STRIDE) % (LARGEST_SEED + 1);
}

/** A written list of faces does not fit the dice that were asked for. */
export class ScriptError extends Error {}

type Script = Faces & { unused(): readonly number[] };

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
