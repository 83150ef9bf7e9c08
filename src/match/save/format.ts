import fnv1a from '@sindresorhus/fnv1a';
import { stringify } from 'safe-stable-stringify';

export const SAVE_FORMAT = 'third-law-save';
export const SAVE_VERSION = 2;

/** A checksum of a part of a save and of the checksum before it, whatever its spacing and key order. */
export function checksum(part: object, previous = ''): string {
  return fnv1a(previous + stringify(part), { size: 32 }).toString(16);
}
