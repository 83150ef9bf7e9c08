import { Gunzip, gzipSync, Inflate, Unzlib, zlibSync } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { sumOf } from '../numbers/sum.ts';
import { FileError } from './error.ts';
import { LARGEST_FILE, TOO_LARGE } from './text.ts';

export type Packing = 'deflate' | 'zlib' | 'gzip' | 'zstd';

interface Stream {
  push(chunk: Uint8Array, isLast: boolean): void;
}

const STREAMS: Readonly<Record<Packing, new (onData: (data: Uint8Array) => void) => Stream>> = {
  deflate: Inflate,
  zlib: Unzlib,
  gzip: Gunzip,
  zstd: Unzstd,
};

/** Small enough that one chunk cannot unpack to much more than the limit before it is noticed. */
const CHUNK = 4096;

/** The checksum that should end the packed bytes. fflate writes them, but checks none. */
const TRAILERS: Readonly<Partial<Record<Packing, (whole: Uint8Array) => Uint8Array>>> = {
  zlib: (whole) => zlibSync(whole, { level: 0 }).subarray(-4),
  gzip: (whole) => gzipSync(whole, { level: 0 }).subarray(-8),
};

/** 16 MB fill 128 blocks. */
const MOST_ZSTD_BLOCKS = 1024;
const ZSTD_BLOCK_BITS = 17;

function tooLarge(limit: number): FileError {
  const over = limit === LARGEST_FILE ? TOO_LARGE : `over the limit of ${limit} bytes`;
  return new FileError(`unpacked, it is ${over}`);
}

function littleEndian(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/**
 * One whole zstd frame, with its window cut down to the limit. The decoder would set aside as much
 * as 2 GB on the word of the header, and it moves the whole window for every block.
 */
function boundedFrame(packed: Uint8Array, limit: number): Uint8Array {
  const [flags = 0, window = 0] = packed.subarray(4);
  const hasWindow = (flags & 0x20) === 0;
  const sizeAt = (hasWindow ? 6 : 5) + ([0, 1, 2, 4][flags & 3] ?? 0);
  const sizeLength = [hasWindow ? 0 : 1, 2, 4, 8][flags >> 6] ?? 0;
  if (littleEndian(packed, 0, 4) !== 0xfd2fb528) throw new Error('not a frame');
  if (littleEndian(packed, sizeAt, sizeLength) > limit) throw tooLarge(limit);
  let end = sizeAt + sizeLength;
  for (let blocks = 1, isLast = false; !isLast; blocks += 1) {
    if (blocks > MOST_ZSTD_BLOCKS) throw tooLarge(limit);
    if (end >= packed.length) throw new Error('cut short');
    const header = littleEndian(packed, end, 3);
    const isOneByteRepeated = (header & 6) === 2;
    isLast = (header & 1) === 1;
    end += 3 + (isOneByteRepeated ? 1 : header >> 3);
  }
  const checksumLength = flags & 4;
  if (end + checksumLength !== packed.length) throw new Error('not one whole frame');
  const bitsNeeded = Math.max(ZSTD_BLOCK_BITS, Math.ceil(Math.log2(limit)));
  return hasWindow ? packed.with(5, Math.min(window, (bitsNeeded - 10) << 3)) : packed;
}

function partsOf(packed: Uint8Array, packing: Packing, limit: number): Uint8Array[] {
  if (packed.length === 0) throw new Error('cut short');
  const input = packing === 'zstd' ? boundedFrame(packed, limit) : packed;
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new STREAMS[packing]((part) => {
    length += part.length;
    if (length > limit) throw tooLarge(limit);
    parts.push(part.slice());
  });
  for (let at = 0; at < input.length; at += CHUNK)
    stream.push(input.subarray(at, at + CHUNK), at + CHUNK >= input.length);
  return parts;
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sumOf(parts, ({ length }) => length));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

/** Unpacks bytes, and stops as soon as they pass the limit. */
export function unpack(packed: Uint8Array, packing: Packing, limit = LARGEST_FILE): Uint8Array {
  try {
    const whole = joined(partsOf(packed, packing, limit));
    const trailer = TRAILERS[packing]?.(whole);
    if (trailer?.some((byte, index) => byte !== packed.at(index - trailer.length)))
      throw new Error('wrong checksum');
    return whole;
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(`its ${packing} data is damaged`);
  }
}
