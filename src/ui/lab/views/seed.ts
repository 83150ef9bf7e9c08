import { readSeed, SEED_RULE } from '../../typed-seed.ts';
import type { Form, Picked } from '../form.ts';

/** The seed in a link, if it has one. */
export function seedIn({ view }: Form): Picked<number | null> {
  const value = view.seed === undefined ? null : readSeed(view.seed);
  return { value, problem: view.seed !== undefined && value === null ? SEED_RULE : null };
}
