import type { Command } from '../battle/command.ts';

/** The same for two commands that order the same thing. */
export function keyOf({ action, target, at, options = [] }: Command): string {
  return [action, target, at?.x, at?.y, ...options.toSorted()].join();
}
