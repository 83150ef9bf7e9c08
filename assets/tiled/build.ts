import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { TILE_TERRAINS } from '../../src/scenario/tiled/tilesets.ts';
import {
  TILE_PIXELS,
  TILESET_COLUMNS,
  TILESET_FILE,
  TILESET_IMAGE,
  tilesetText,
} from '../../src/scenario/tiled/write-tileset.ts';

/** A tile's colour at a pixel, or undefined where the floor shows. */
type Painter = (x: number, y: number) => number | undefined;

const DARK = 0x0c131c;
const FRAME = 0x4b5d75;
const STEEL = 0x6d7f94;
const BRIGHT_STEEL = 0xa9b6c0;
const CLOTH = 0x8a7b5a;
const CLOTH_HATCH = 0x55493c;
const YELLOW = 0xc4a03c;
const SCREEN = 0x6fe3a5;

/** How far a pixel is from the nearer of two opposite edges. */
const inset = (along: number): number => Math.min(along, TILE_PIXELS - 1 - along);
const depth = (x: number, y: number): number => Math.min(inset(x), inset(y));
const hazard = (x: number, y: number): number => ((x + y) % 8 < 4 ? YELLOW : DARK);
const hatched = (x: number, y: number): number => ((x + y) % 5 === 0 ? CLOTH_HATCH : CLOTH);
const wall = (x: number, y: number): number => (depth(x, y) < 3 ? FRAME : 0x141c28);

/** Fills whichever rectangles, as x, y, width and height, hold the pixel. */
function spots(
  colour: number,
  rectangles: readonly (readonly [number, number, number, number])[],
): Painter {
  return (x, y) =>
    rectangles.some(
      ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
    )
      ? colour
      : undefined;
}

const floor = (x: number, y: number): number => (depth(x, y) === 0 ? 0x26374a : 0x334355);
const stars = spots(0xdbe7f0, [
  [6, 7, 1, 1],
  [23, 12, 1, 1],
  [13, 24, 1, 1],
]);
const writing = spots(SCREEN, [
  [9, 11, 12, 1],
  [9, 14, 8, 1],
  [9, 17, 14, 1],
]);

const PAINTERS: Readonly<Record<string, Painter>> = {
  floor,
  debris: spots(STEEL, [
    [5, 6, 6, 3],
    [19, 4, 3, 5],
    [13, 14, 7, 4],
    [5, 21, 4, 4],
    [24, 17, 3, 2],
    [18, 25, 7, 2],
  ]),
  rail: (x, y) =>
    depth(x, y) > 12 ? BRIGHT_STEEL : inset(x) > 14 || inset(y) > 14 ? YELLOW : undefined,
  wall,
  partition: (x, y) => (depth(x, y) < 2 ? CLOTH_HATCH : hatched(x, y)),
  door: (x, y) => (depth(x, y) < 3 ? FRAME : inset(y) > 10 ? hazard(x, y) : STEEL),
  aperture: (x, y) => (inset(x) > 12 ? (inset(x) === 13 ? 0x46c2ff : undefined) : wall(x, y)),
  crate: (x, y) => {
    if (depth(x, y) < 3) return undefined;
    if (depth(x, y) > 12) return YELLOW;
    return depth(x, y) < 5 || inset(x) === inset(y) ? BRIGHT_STEEL : STEEL;
  },
  cargo: (x, y) =>
    depth(x, y) < 4 || inset(x) + inset(y) < 11 || inset(x) > 14 || inset(y) > 14
      ? undefined
      : hatched(x, y),
  barrier: (x, y) =>
    inset(x) < 2 || inset(y) < 11
      ? undefined
      : inset(x) < 4 || inset(y) < 13
        ? STEEL
        : hazard(x, y),
  console: (x, y) =>
    inset(x) < 4 || inset(y) < 6
      ? undefined
      : inset(x) < 6 || inset(y) < 8
        ? STEEL
        : (writing(x, y) ?? DARK),
  space: (x, y) => stars(x, y) ?? 0x04070b,
};

function colourAt(left: number, top: number): number {
  const tile = Math.floor(top / TILE_PIXELS) * TILESET_COLUMNS + Math.floor(left / TILE_PIXELS);
  const [x, y] = [left % TILE_PIXELS, top % TILE_PIXELS];
  return PAINTERS[TILE_TERRAINS[tile] ?? '']?.(x, y) ?? floor(x, y);
}

function word(value: number): Buffer {
  return Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
}

function chunk(name: string, ...parts: readonly Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(name), ...parts]);
  return Buffer.concat([word(body.length - name.length), body, word(crc32(body))]);
}

/** Eight bits each of red, green and blue, with no row filtered. */
function png(width: number, height: number): Buffer {
  const rows = Array.from({ length: height }, (_, y) => [
    Buffer.of(0),
    ...Array.from({ length: width }, (_, x) => word(colourAt(x, y)).subarray(1)),
  ]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', word(width), word(height), Buffer.of(8, 2, 0, 0, 0)),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND'),
  ]);
}

const rows = Math.ceil(TILE_TERRAINS.length / TILESET_COLUMNS);
writeFileSync(
  new URL(TILESET_IMAGE, import.meta.url),
  png(TILESET_COLUMNS * TILE_PIXELS, rows * TILE_PIXELS),
);
writeFileSync(new URL(TILESET_FILE, import.meta.url), tilesetText());
