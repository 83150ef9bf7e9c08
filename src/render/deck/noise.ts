import type { Square } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { easeInOut, mix } from '../geometry.ts';

/** A number from 0 up to 1 that depends only on a square and a salt. */
export function hash({ x, y }: Square, salt: number): number {
  let bits = Math.imul(x, 0x2f6b4a95) ^ Math.imul(y, 0x5c3d71e9) ^ Math.imul(salt + 1, 0x71a9c5d3);
  bits = Math.imul(bits ^ (bits >>> 15), 0x6d2b79f5);
  bits = Math.imul(bits ^ (bits >>> 13), 0x4b1d83a7);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A stream of hashes, the same each time for the same square and salt. */
export function hashes(square: Square, salt: number): (low: number, high: number) => number {
  let drawn = 0;
  return (low, high) => mix(low, high, hash(square, salt * 4099 + drawn++));
}

export function pick<Option>(options: readonly [Option, ...Option[]], chance: number): Option {
  return options[Math.floor(chance * options.length)] ?? options[0];
}

/** Eases from 0 at `low` to 1 at `high`. */
export function ramp(low: number, high: number, value: number): number {
  return easeInOut(clamp((value - low) / (high - low), 0, 1));
}

/** The side of the repeating field that `mottle` reads. A power of two, so that masks wrap it. */
export const FIELD_SIZE = 256;
const OCTAVES = [4, 8, 16, 32, 64, 128];
const ROUGHNESS = 0.6;

function blendCorners(x: number, y: number, cells: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const corner = (across: number, down: number): number =>
    hash({ x: (left + across) % cells, y: (top + down) % cells }, cells);
  const share = ramp(0, 1, x - left);
  const upper = mix(corner(0, 0), corner(1, 0), share);
  return mix(upper, mix(corner(0, 1), corner(1, 1), share), ramp(0, 1, y - top));
}

function buildField(): Float32Array {
  return Float32Array.from({ length: FIELD_SIZE ** 2 }, (_, index) => {
    const x = (index % FIELD_SIZE) / FIELD_SIZE;
    const y = Math.floor(index / FIELD_SIZE) / FIELD_SIZE;
    return OCTAVES.reduce(
      (sum, cells, octave) =>
        sum + (blendCorners(x * cells, y * cells, cells) - 0.5) * 0.6 * ROUGHNESS ** octave,
      0.5,
    );
  });
}

const FIELD = buildField();

function fieldAt(column: number, row: number): number {
  return FIELD[(row & (FIELD_SIZE - 1)) * FIELD_SIZE + (column & (FIELD_SIZE - 1))] ?? 0;
}

/** Cloudy noise about 0.5, which repeats at every whole number. */
export function mottle(x: number, y: number): number {
  const column = Math.floor(x * FIELD_SIZE);
  const row = Math.floor(y * FIELD_SIZE);
  const share = x * FIELD_SIZE - column;
  return mix(
    mix(fieldAt(column, row), fieldAt(column + 1, row), share),
    mix(fieldAt(column, row + 1), fieldAt(column + 1, row + 1), share),
    y * FIELD_SIZE - row,
  );
}
