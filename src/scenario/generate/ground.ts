import { allSquares } from '../../grid/board.ts';
import { plus, type Square } from '../../grid/square.ts';
import { contains, squaresIn } from '../area.ts';
import type { Area } from '../schema.ts';
import type { Chance } from './chance.ts';
import { grown } from './shapes.ts';
import { isWalkable, type Sheet, setProp } from './sheet.ts';
import { halfTurned, press, type Stamp, sizeOf, transposed } from './stamp.ts';

const CRAGS: readonly Stamp[] = [
  '.##, #### ,##.',
  '##, ### .##',
  '##. ###',
  '## ##',
  ',## ##,',
  '#, ##',
];
const WORKS: readonly Stamp[] = [
  '= = =',
  '== =.',
  '= = C',
  'C c',
  'CC c.',
  '= =',
  'C ,',
  '#,',
  'C',
];

/** A line of rock that blocks sight, thickening toward the east (1) or the west (-1). */
export function raiseRidge(chance: Chance, sheet: Sheet, line: Area, toward: number): void {
  const spine = squaresIn(line);
  for (const at of spine) setProp(sheet, at, 'wall');
  const from = chance.between(0, spine.length - 3);
  for (const [index, at] of spine.slice(from, from + 3).entries())
    setProp(sheet, plus(at, { x: toward, y: 0 }), index === 2 ? 'debris' : 'wall');
}

/** Rock heaped in the corners and here and there along the north and south edges. */
export function raiseRim(chance: Chance, sheet: Sheet, isTaken: (at: Square) => boolean): void {
  for (const [edge, inward] of [
    [0, 1],
    [sheet.height - 1, -1],
  ] as const) {
    let depth = 0;
    for (let x = 0; x < sheet.width; x++) {
      if (x % 2 === 0) depth = chance.pick(depth === 0 ? [0, 1, 1] : [0, 1, 2]);
      const corner = Math.round(sheet.height / 5) - Math.min(x, sheet.width - 1 - x);
      for (let step = 0; step < Math.max(depth, corner); step++) {
        const at = { x, y: edge + step * inward };
        if (!isTaken(at)) setProp(sheet, at, 'wall');
      }
    }
  }
}

/**
 * Fills open ground with crags and then barricades, each with room to pass it. For a fair race,
 * each has a twin on the opposite side of the centre.
 */
export function scatter(
  chance: Chance,
  sheet: Sheet,
  isTaken: (at: Square) => boolean,
  inPairs: boolean,
): void {
  const isBare = (at: Square): boolean => isWalkable(sheet.at(at)) && !isTaken(at);
  const fits = (area: Area): boolean =>
    squaresIn(area).every((at) => !sheet.isKeptClear(at)) &&
    squaresIn(grown(area, 1)).every(isBare);
  const spacing: Area[] = [];
  const set = (stamp: Stamp, area: Area): boolean => {
    const isCrowded = spacing.some((other) => squaresIn(area).some((at) => contains(other, at)));
    if (isCrowded || !fits(area)) return false;
    press(sheet, stamp, area);
    spacing.push(grown(area, 2));
    return true;
  };
  const mostCrags = Math.round((sheet.width * sheet.height) / 130);
  for (const stamps of [CRAGS, WORKS]) {
    for (const corner of chance.shuffled(allSquares(sheet))) {
      if (stamps === CRAGS && spacing.length >= mostCrags) break;
      const stamp = chance.oneIn(3) ? transposed(chance.pick(stamps)) : chance.pick(stamps);
      const size = sizeOf(stamp);
      const twin = {
        ...size,
        x: sheet.width - corner.x - size.width,
        y: sheet.height - corner.y - size.height,
      };
      if (set(stamp, { ...corner, ...size }) && inPairs) set(halfTurned(stamp), twin);
    }
  }
}
