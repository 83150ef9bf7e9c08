import fnv1a from '@sindresorhus/fnv1a';
import { configure } from 'safe-stable-stringify';

export const SAVE_FORMAT = 'third-law-save';
export const SAVE_VERSION = 2;

/** Far deeper than any save, so that a file nested without end is refused and overflows nothing. */
const stringify = configure({ maximumDepth: 100 });

/** A checksum of a part of a save and of the checksum before it, whatever its spacing and key order. */
export function checksum(part: object, previous = ''): string {
  return fnv1a(previous + stringify(part), { size: 32 }).toString(16);
}
