import { createReadStream, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { FileError } from '../files/error.ts';
import { LARGEST_FILE, TOO_LARGE } from '../files/text.ts';
import { type Checked, checkedFile } from '../library/checked.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
};

export function fileFault(path: string, error: unknown): FileError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new FileError(`${path}: ${CAUSES[code] ?? message}`);
}

/** A tileset or template. The map chooses the path, so only an ordinary file is read. */
function companion(path: string): Uint8Array | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > LARGEST_FILE) throw new Error(`the file is ${TOO_LARGE}`);
    return readFileSync(path);
  } catch (error) {
    throw fileFault(path, error);
  }
}

export async function checkFile(typed: string): Promise<Checked> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(typed, { end: LARGEST_FILE })).catch((error) => {
    throw fileFault(typed, error);
  });
  const path = typed.replaceAll(sep, '/');
  return checkedFile(path, (sought) => (sought === path ? bytes : companion(sought)));
}
