import { FileError, within } from '../../files/error.ts';
import { LARGEST_FILE, TOO_LARGE } from '../../files/text.ts';
import { plus, type Square } from '../../grid/square.ts';
import { sumOf } from '../../numbers/sum.ts';
import type { Area } from '../schema.ts';
import { type Block, BYTES_PER_CELL, cellsOf } from './cells.ts';
import { checked, chunkSchema, type MapData } from './format.ts';
import type { Layer } from './layers.ts';
import { expectWithinLimit, MOST } from './limits.ts';
import { type FindTile, type Tile, unflipped } from './tilesets.ts';

/** What a map's tile layers paint. */
export interface Ground {
  /** The battlefield, in Tiled's squares. Only in an infinite map can it start away from 0,0. */
  readonly bounds: Area;
  /** For each square, row by row, the numbers of its tiles from the bottom up. */
  readonly stacks: readonly (readonly number[])[];
  readonly used: ReadonlyMap<number, { readonly tile: Tile; readonly count: number }>;
  readonly warnings: readonly string[];
}

interface Patch {
  readonly layer: Layer;
  readonly place: string;
  readonly block: Block;
}

interface Painted extends Patch {
  /** Where its first cell falls, after the layer's offset. */
  readonly corner: Square;
  readonly cells: Uint32Array;
}

function patchesOf(layer: Layer, map: MapData): Patch[] {
  const { chunks, data, width = map.width, height = map.height } = layer.data;
  const isBlank = Array.isArray(data)
    ? data.length === 0
    : typeof data !== 'string' || !data.trim();
  if (chunks.length === 0 && !(map.infinite && isBlank))
    return [{ layer, place: layer.place, block: { x: 0, y: 0, width, height, data } }];
  return chunks.map((chunk, index) => {
    const place = `${layer.place}, chunk ${index + 1}`;
    return { layer, place, block: within(place, () => checked(chunkSchema, chunk)) };
  });
}

/** Half a square rounds to none: such an offset is only there to suggest height. */
function wholeSquares(squares: number): number {
  return Math.sign(squares) * Math.ceil(Math.abs(squares) - 0.5);
}

function decoded(layers: readonly Layer[], map: MapData): Painted[] {
  if (sumOf(layers, ({ data }) => data.chunks.length) > MOST.chunks)
    throw new FileError(`the limit is ${MOST.chunks} chunks`);
  const patches = layers.flatMap((layer) => patchesOf(layer, map));
  const cells = sumOf(patches, ({ block }) => block.width * block.height);
  if (cells * BYTES_PER_CELL > LARGEST_FILE)
    throw new FileError(`unpacked, its tile layers are ${TOO_LARGE}`);
  return patches.map((patch) => {
    const { layer, place, block } = patch;
    const shift = {
      x: wholeSquares(layer.offset.x / map.tilewidth),
      y: wholeSquares(layer.offset.y / map.tileheight),
    };
    return {
      ...patch,
      corner: plus(block, shift),
      cells: within(place, () => cellsOf(block, layer.data)),
    };
  });
}

function eachTile(
  { cells, corner, block }: Painted,
  visit: (x: number, y: number, gid: number) => void,
): void {
  cells.forEach((cell, index) => {
    const gid = unflipped(cell);
    if (gid !== 0)
      visit(corner.x + (index % block.width), corner.y + Math.floor(index / block.width), gid);
  });
}

function paintedBounds(patches: readonly Painted[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const patch of patches) {
    eachTile(patch, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  if (left > right) throw new FileError('the map is infinite, and no tile is painted on it');
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function groundOf(map: MapData, layers: readonly Layer[], findTile: FindTile): Ground {
  const patches = decoded(layers, map);
  const bounds = map.infinite
    ? paintedBounds(patches)
    : { x: 0, y: 0, width: map.width, height: map.height };
  expectWithinLimit(bounds);
  const stacks = Array.from({ length: bounds.width * bounds.height }, (): number[] => []);
  const used = new Map<number, { tile: Tile; count: number }>();
  const overhanging = new Set<Layer>();
  for (const patch of patches) {
    eachTile(patch, (x, y, gid) => {
      const column = x - bounds.x;
      const stack =
        column >= 0 && column < bounds.width && stacks[(y - bounds.y) * bounds.width + column];
      if (!stack) return void overhanging.add(patch.layer);
      const use = used.get(gid) ?? {
        tile: within(`${patch.layer.place}, square ${x},${y}`, () => findTile(gid)),
        count: 0,
      };
      use.count += 1;
      if (used.set(gid, use).size > MOST.tiles)
        throw new FileError(`the limit is ${MOST.tiles} different tiles`);
      stack.push(gid);
    });
  }
  const warnings = [...overhanging].map(
    ({ place }) => `${place}: its tiles beyond the map's edge are left out`,
  );
  return { bounds, stacks, used, warnings };
}
