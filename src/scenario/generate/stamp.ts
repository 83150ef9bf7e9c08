import { plus, type Square } from '../../grid/square.ts';
import { terrainOfGlyph } from '../../grid/terrain.ts';
import type { Area } from '../schema.ts';
import { type Sheet, setProp } from './sheet.ts';

/** A group of props in map glyphs, with a space between its rows. */
export type Stamp = string;

export function sizeOf(stamp: Stamp): Pick<Area, 'width' | 'height'> {
  const rows = stamp.split(' ');
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function transposed(stamp: Stamp): Stamp {
  const rows = stamp.split(' ');
  return [...(rows[0] ?? '')].map((_, x) => rows.map((row) => row[x]).join('')).join(' ');
}

export function halfTurned(stamp: Stamp): Stamp {
  return [...stamp].reverse().join('');
}

/** Sets as much of a stamp as there is room for, from its top left corner. */
export function press(sheet: Sheet, stamp: Stamp, corner: Square): void {
  const props = stamp
    .split(' ')
    .flatMap((row, y) =>
      [...row].map((glyph, x) => ({ at: plus(corner, { x, y }), terrain: terrainOfGlyph(glyph) })),
    );
  // Twice over, since a prop that meets another only at a corner is refused until they are joined.
  for (const { at, terrain = 'floor' } of [...props, ...props]) setProp(sheet, at, terrain);
}
