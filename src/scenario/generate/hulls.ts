import type { MapSize } from './recipe.ts';

/** A strip that runs the length of a section, and its depth. A gap is open to space. */
export type Band = readonly ['hall' | 'cabins' | 'passage' | 'gap', number];

/** A section seen end on: the band on the keel, and then those to each side of it. */
export type Profile = readonly [Band, ...Band[]];

/** The room at one end of a ship: its length, and the beams that it comes in. */
interface End {
  readonly length: number;
  readonly beams: readonly number[];
}

interface Hull {
  readonly engines: End;
  readonly bridge: End;
  /** Ways to divide the length between those two. */
  readonly sections: readonly (readonly number[])[];
  /** For the longest section. */
  readonly broad: readonly Profile[];
  readonly narrow: readonly Profile[];
}

// biome-ignore format: one profile to a line
export const HULLS: Readonly<Record<MapSize, Hull>> = {
  small: {
    engines: { length: 3, beams: [7, 9, 11] },
    bridge: { length: 4, beams: [7, 9] },
    sections: [[9], [8], [6, 3], [3, 6]],
    broad: [
      [['hall', 5], ['cabins', 3]],
      [['hall', 13]],
      [['passage', 3], ['cabins', 4]],
      [['passage', 1], ['cabins', 4]],
    ],
    narrow: [
      [['passage', 1], ['cabins', 3]],
      [['passage', 3], ['cabins', 3]],
    ],
  },
  medium: {
    engines: { length: 3, beams: [7, 9, 13] },
    bridge: { length: 4, beams: [7, 9] },
    sections: [[3, 7, 3], [4, 7, 3], [3, 7, 4], [11, 3], [4, 10]],
    broad: [
      [['hall', 9], ['cabins', 3]],
      [['hall', 7], ['cabins', 4]],
      [['hall', 5], ['passage', 1], ['cabins', 3]],
      [['passage', 3], ['hall', 6]],
    ],
    narrow: [
      [['passage', 3], ['cabins', 3]],
      [['passage', 3], ['cabins', 4]],
      [['passage', 1], ['cabins', 4]],
      [['gap', 3], ['passage', 2]],
    ],
  },
  large: {
    engines: { length: 5, beams: [11, 13, 17] },
    bridge: { length: 6, beams: [11, 13] },
    sections: [[7, 9, 5], [5, 9, 7], [4, 11, 7], [7, 8, 7], [4, 9, 4, 3]],
    broad: [
      [['hall', 11], ['passage', 2], ['cabins', 3]],
      [['hall', 9], ['passage', 2], ['cabins', 4]],
      [['passage', 3], ['hall', 7], ['cabins', 3]],
      [['hall', 15], ['cabins', 4]],
    ],
    narrow: [
      [['passage', 3], ['cabins', 5]],
      [['passage', 3], ['cabins', 4], ['cabins', 3]],
      [['hall', 7], ['passage', 2], ['cabins', 3]],
      [['gap', 5], ['passage', 3]],
    ],
  },
};
