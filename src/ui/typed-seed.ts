import { LARGEST_SEED } from '../dice/generator.ts';

/** A seed as a person typed it, or null. */
export function readSeed(typed: string): number | null {
  return /^\d+$/.test(typed.trim()) && Number(typed) <= LARGEST_SEED ? Number(typed) : null;
}

export const SEED_RULE = `A seed is a whole number from 0 to ${LARGEST_SEED}.`;
