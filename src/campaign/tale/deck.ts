import type { Square } from '../../grid/square.ts';
import { terrainOfGlyph } from '../../grid/terrain.ts';
import type { Area, WrittenSoldier } from '../../scenario/schema.ts';
import type { Door, Mission } from '../mission.ts';
import type { Trooper } from './troops.ts';

/** Every door has this many squares. */
export const PARTY = 5;

/**
 * A map drawn with marks among its glyphs, so that nothing is placed by counting squares. `1`, `2`
 * and `3` are the doors from the worst, a letter is a soldier's post, `*` is the ground to be
 * reached, `!` the console to be worked, and `?` the console of a switch.
 */
interface Deck {
  readonly map: string[];
  at(mark: string): Square;
  /** The smallest area that holds every such mark. */
  area(mark: string): Area;
  doors(worst: string, usual: string, best: string): Mission['doors'];
  post(mark: string, name: string, trooper: Trooper): WrittenSoldier;
}

const DOOR_MARKS: Readonly<Record<Door, string>> = { worst: '1', usual: '2', best: '3' };

function glyphUnder(mark: string): string {
  if (terrainOfGlyph(mark)) return mark;
  return mark === '!' || mark === '?' ? '-' : '.';
}

export function deckOf(drawing: string): Deck {
  const rows = drawing.trim().split(/\s+/);
  const all = (mark: string): Square[] =>
    rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? [{ x, y }] : [])));

  function at(mark: string): Square {
    const [square] = all(mark);
    if (!square) throw new Error(`The deck has no mark "${mark}"`);
    return square;
  }

  return {
    map: rows.map((row) => [...row].map(glyphUnder).join('')),
    at,
    area(mark) {
      const [columns, lines] = [all(mark).map(({ x }) => x), all(mark).map(({ y }) => y)];
      const [x, y] = [Math.min(...columns), at(mark).y];
      return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...lines) - y + 1 };
    },
    doors: (worst, usual, best) => ({
      worst: { name: worst, squares: all(DOOR_MARKS.worst) },
      usual: { name: usual, squares: all(DOOR_MARKS.usual) },
      best: { name: best, squares: all(DOOR_MARKS.best) },
    }),
    post: (mark, name, trooper) => ({ name, at: at(mark), ...trooper }),
  };
}

export function stencil(text: string, x: number, y: number): { text: string; at: Square } {
  return { text, at: { x, y } };
}
