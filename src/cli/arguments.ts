import { InvalidArgumentError } from 'commander';
import { LARGEST_SEED } from '../dice/generator.ts';

/** Makes a reader of an option's value. */
export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most)
      return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export const readSeed: (typed: string) => number = wholeNumber(0, LARGEST_SEED);
