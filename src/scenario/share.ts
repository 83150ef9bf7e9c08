import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { FileError } from '../files/error.ts';
import { jsonOf, LARGEST_FILE, TOO_LARGE, textOf } from '../files/text.ts';
import { unpack } from '../files/unpack.ts';
import { parseScenario } from './parse.ts';
import type { Scenario } from './schema.ts';

const DAMAGED = 'it is damaged or cut short';

/** Data as text that can stand in a link: its JSON, deflated, in base64url. */
export function packJson(data: object): string {
  const bytes = deflateSync(strToU8(JSON.stringify(data)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function bytesOf(packed: string): Uint8Array {
  if (packed.length > LARGEST_FILE) throw new FileError(`it is ${TOO_LARGE}`);
  // One letter left over is six bits, which no byte could have made.
  if (packed === '' || /[^\w-]/.test(packed) || packed.length % 4 === 1)
    throw new FileError(DAMAGED);
  return strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
}

/** Returns the data that `packJson` packed, or throws a `FileError`. */
export function unpackJson(packed: string): unknown {
  return jsonOf(textOf(unpack(bytesOf(packed), 'deflate')));
}

export function packScenario(scenario: Scenario): string {
  return packJson(scenario);
}

/** Returns the playable scenario that `packScenario` packed, or throws a `FileError`. */
export function unpackScenario(packed: string): Scenario {
  return parseScenario(unpackJson(packed));
}
