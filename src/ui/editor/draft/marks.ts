import type { Square } from '../../../grid/square.ts';
import { squareOf } from '../../../render/geometry.ts';
import { contains } from '../../../scenario/area.ts';
import type { Area } from '../../../scenario/schema.ts';
import type { Draft } from './draft.ts';
import { type Entry, entriesOf } from './things.ts';

/** Where a thing is on the map. A switch has a second mark, at its console. */
export interface Mark {
  readonly entry: Entry;
  readonly area: Area;
  readonly shape: 'point' | 'area' | 'console';
}

export function marksOf(entry: Entry): Mark[] {
  const point = (at: Square, shape: Mark['shape']): Mark[] => [
    { entry, shape, area: { ...squareOf(at), width: 1, height: 1 } },
  ];
  const region = (area?: Area): Mark[] => (area ? [{ entry, shape: 'area', area }] : []);
  switch (entry.list) {
    case 'zones':
      return region(entry.item);
    case 'objectives':
      return 'area' in entry.item ? region(entry.item.area) : [];
    case 'switches': {
      const { console, area } = entry.item;
      return [...(console ? point(console.at, 'console') : []), ...region(area)];
    }
    default:
      return point(entry.item.at, 'point');
  }
}

export function marksOn(draft: Draft, square: Square): Mark[] {
  return entriesOf(draft)
    .flatMap(marksOf)
    .filter(({ area }) => contains(area, square));
}

/** What a click on a square can mean: the smallest mark there, and any others of its size. */
export function marksAt(draft: Draft, square: Square): Mark[] {
  const size = ({ area }: Mark): number => area.width * area.height;
  const under = marksOn(draft, square);
  const least = Math.min(...under.map(size));
  return under.filter((mark) => size(mark) === least);
}
