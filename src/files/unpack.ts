import { Decompress, Inflate } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { FileError } from './error.ts';
import { LARGEST_FILE, TOO_LARGE } from './text.ts';

export type Packing = 'deflate' | 'zlib' | 'gzip' | 'zstd';

interface Stream {
  push(chunk: Uint8Array, isLast: boolean): void;
}

const STREAMS: Readonly<Record<Packing, new (onData: (data: Uint8Array) => void) => Stream>> = {
  deflate: Inflate,
  zlib: Decompress,
  gzip: Decompress,
  zstd: Unzstd,
};

/** Small enough that one chunk cannot unpack to much more than the limit before it is noticed. */
const CHUNK = 4096;

/** Unpacks bytes, and stops as soon as they pass the limit. */
export function unpack(packed: Uint8Array, packing: Packing, limit = LARGEST_FILE): Uint8Array {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new STREAMS[packing]((part) => {
    length += part.length;
    if (length > limit) throw new FileError(`unpacked, it is ${TOO_LARGE}`);
    parts.push(part.slice());
  });
  try {
    for (let at = 0; at < packed.length; at += CHUNK)
      stream.push(packed.subarray(at, at + CHUNK), at + CHUNK >= packed.length);
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(`its ${packing} data is damaged`);
  }
  const whole = new Uint8Array(length);
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}
