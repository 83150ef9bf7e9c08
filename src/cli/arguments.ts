import { InvalidArgumentError } from 'commander';
import { LARGEST_SEED } from '../dice/generator.ts';
import { InputError } from './input-error.ts';

/** Makes a reader of an option's value. */
export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most)
      return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export const readSeed: (typed: string) => number = wholeNumber(0, LARGEST_SEED);

export function idsOf(things: readonly { readonly id: string }[]): string {
  return things.map(({ id }) => id).join(', ');
}

/** The thing that has a typed id, or an error that lists the ids there are. */
export function named<Thing extends { readonly id: string }>(
  what: string,
  typed: string,
  things: readonly Thing[],
): Thing {
  const found = things.find(({ id }) => id === typed.trim().toLowerCase());
  if (found) return found;
  throw new InputError(`there is no ${what} "${typed}": choose from ${idsOf(things)}`);
}
