import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { within } from '../files/error.ts';
import { LARGEST_FILE } from '../files/text.ts';
import { findScenario, SCENARIOS } from '../scenario/built-in.ts';
import { readScenario } from '../scenario/parse.ts';
import type { Scenario } from '../scenario/schema.ts';
import { idsOf } from './arguments.ts';
import { InputError } from './input-error.ts';

function unreadable(path: string, { code, message }: NodeJS.ErrnoException): never {
  if (code === 'ENOENT') {
    throw new InputError(
      `there is no scenario or file "${path}": the scenarios are ${idsOf(SCENARIOS)}`,
    );
  }
  throw new InputError(`${path}: ${code === 'EISDIR' ? 'it is a folder, not a file' : message}`);
}

/** A built-in scenario by its id, or else the one in a file. */
export async function loadScenario(idOrPath: string): Promise<Scenario> {
  const builtIn = findScenario(idOrPath.toLowerCase());
  if (builtIn) return builtIn;
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(idOrPath, { end: LARGEST_FILE })).catch((error) =>
    unreadable(idOrPath, error),
  );
  return within(idOrPath, () => readScenario(bytes));
}
