import { strToU8 } from 'fflate';
import { FileError, quoted } from '../../files/error.ts';
import { unpack } from '../../files/unpack.ts';
import { type LayerData, numeric } from './format.ts';

export const BYTES_PER_CELL = 4;

const LARGEST_GID = 2 ** 32 - 1;

type Encoding = Pick<LayerData, 'encoding' | 'compression'>;

/** A rectangle of tile numbers as it is written: a whole layer, or one chunk of an infinite one. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly data: unknown;
}

function bytesOf(base64: string): Uint8Array {
  try {
    return strToU8(atob(base64), true);
  } catch {
    throw new FileError('its base64 data is damaged');
  }
}

function expectCount(found: number, { width, height }: Block): void {
  const needed = width * height;
  if (found === needed) return;
  const amount = found > needed ? 'more' : Math.floor(found);
  throw new FileError(`${width} x ${height} squares need ${needed} tiles, but it has ${amount}`);
}

function fromBase64(text: string, block: Block, { compression }: Encoding): Uint32Array {
  const length = block.width * block.height;
  const packed = bytesOf(text);
  const bytes = compression ? unpack(packed, compression, length * BYTES_PER_CELL) : packed;
  expectCount(bytes.length / BYTES_PER_CELL, block);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(length).map((_, index) => view.getUint32(index * BYTES_PER_CELL, true));
}

function fromList(list: readonly unknown[], block: Block): Uint32Array {
  expectCount(list.length, block);
  return Uint32Array.from(list, (written, index) => {
    const gid = numeric(written);
    if (typeof gid === 'number' && Number.isInteger(gid) && gid >= 0 && gid <= LARGEST_GID)
      return gid;
    const square = `${block.x + (index % block.width)},${block.y + Math.floor(index / block.width)}`;
    const shown = quoted(typeof written === 'string' ? written.trim() : written);
    throw new FileError(`square ${square}: ${shown} is not a tile number`);
  });
}

/** A block's tile numbers, row by row. */
export function cellsOf(block: Block, encoding: Encoding): Uint32Array {
  const { data, width, height } = block;
  if (Array.isArray(data)) return fromList(data, block);
  if (typeof data !== 'string') throw new FileError('its tile data is missing');
  if (encoding.encoding === 'base64') return fromBase64(data, block, encoding);
  const csv = data.trim().replace(/,$/, '');
  return fromList(csv === '' ? [] : csv.split(',', width * height + 1), block);
}
