import { seededFaces } from '../dice/generator.ts';
import { upTo } from '../numbers/range.ts';
import type { Answer } from './distribution.ts';
import type { Setup } from './public-rule.ts';

export const TRIALS = 10_000;

const BATCH_COUNT = 100;

/** The rolls made by the end of each batch. The first are few, so that the early swings can be seen. */
export const BATCHES: readonly number[] = [
  ...new Set(upTo(0, BATCH_COUNT).map((batch) => Math.round(TRIALS ** (batch / BATCH_COUNT)))),
];

interface Tally {
  readonly rolls: number;
  readonly counts: ReadonlyMap<Answer, number>;
}

/** Makes a function that plays a rule on from a seed until it has been rolled so many times. */
export function tallying(setup: Setup, seed: number): (most: number) => Tally {
  const faces = seededFaces(seed);
  const counts = new Map<Answer, number>();
  let rolls = 0;
  return (most) => {
    for (; rolls < most; rolls++) {
      const { outcome } = setup.roll(faces);
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    }
    return { rolls, counts: new Map(counts) };
  };
}
