import { FileError } from '../../files/error.ts';
import { type Area, LIMITS } from '../schema.ts';

/** Far beyond any real map, and low enough that a small file cannot keep the reader busy. */
export const MOST = {
  tilesets: 256,
  tiles: 65_536,
  layers: 1000,
  nesting: 32,
  chunks: 20_000,
  objects: 20_000,
  properties: 200,
  corners: 1000,
};

export function expectWithinLimit({ width, height }: Pick<Area, 'width' | 'height'>): void {
  const { mapSide } = LIMITS;
  if (width > mapSide || height > mapSide)
    throw new FileError(
      `the map is ${width} x ${height}: the limit is ${mapSide} x ${mapSide} squares`,
    );
  if (width === 0 || height === 0)
    throw new FileError(`the map is ${width} x ${height}: it has no squares`);
}
