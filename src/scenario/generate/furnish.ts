import { type Board, hasGravity, isHandhold } from '../../grid/board.ts';
import { distance, plus, SIDES, type Square } from '../../grid/square.ts';
import { contains, squaresIn } from '../area.ts';
import type { Look } from '../look.ts';
import type { Area } from '../schema.ts';
import type { Chance } from './chance.ts';
import type { Room } from './layout.ts';
import { PURPOSES } from './purposes.ts';
import { centredIn, centreOf, grown } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { halfTurned, press, type Stamp, sizeOf, transposed } from './stamp.ts';

const AISLE = 2;
/** The squares that a stencilled letter takes. */
const LETTER_WIDTH = 0.55;

/** Where things of one size start, when as many as fit are spread along a room's side. */
function spread(start: number, length: number, size: number): number[] {
  const margin = length >= 2 * size + 3 * AISLE ? AISLE : 1;
  const spare = length - 2 * margin - size;
  const gaps = Math.floor(spare / (size + AISLE));
  if (spare < 0) return [];
  if (gaps === 0) return [start + margin + Math.floor(spare / 2)];
  return Array.from(
    { length: gaps + 1 },
    (_, index) => start + margin + Math.round((index * spare) / gaps),
  );
}

function setIslands(chance: Chance, sheet: Sheet, area: Area, islands: readonly Stamp[]): void {
  const cornersFor = (stamp: Stamp): Square[] => {
    const { width, height } = sizeOf(stamp);
    return spread(area.y, area.height, height).flatMap((y) =>
      spread(area.x, area.width, width).map((x) => ({ x, y })),
    );
  };
  const isFree = (stamp: Stamp, corner: Square): boolean =>
    squaresIn({ ...corner, ...sizeOf(stamp) }).every(
      (at) => sheet.at(at) === 'floor' && !sheet.isKeptClear(at),
    );
  const fitting = islands
    .map((stamp) => (area.height > area.width ? transposed(stamp) : stamp))
    .filter((stamp) => cornersFor(stamp).some((corner) => isFree(stamp, corner)));
  if (fitting.length === 0) return;
  const stamp = chance.pick(fitting.slice(0, 2));
  for (const [index, corner] of cornersFor(stamp).entries())
    if (isFree(stamp, corner)) press(sheet, index % 2 === 0 ? stamp : halfTurned(stamp), corner);
}

/** Repeats a pattern along the two long walls, from opposite ends, and the short walls of a hall. */
function lineWalls(sheet: Sheet, area: Area, lining: string): void {
  const isBroad = Math.min(area.width, area.height) >= 7;
  const walls = SIDES.filter(({ x }) => isBroad || (x === 0) === area.width >= area.height);
  for (const way of walls) {
    const foot = squaresIn(area).filter(
      (at) => sheet.at(at) !== 'wall' && !contains(area, plus(at, way)),
    );
    for (const [index, at] of (way.x + way.y > 0 ? foot.toReversed() : foot).entries())
      press(sheet, lining.charAt(index % lining.length), at);
  }
}

export function furnish(chance: Chance, sheet: Sheet, { area, purpose }: Room): void {
  const { islands, lining } = PURPOSES[purpose];
  // A tube one square wide has no room for anything, least of all at a bend.
  if (Math.min(area.width, area.height) === 1) return;
  setIslands(chance, sheet, area, islands);
  lineWalls(sheet, area, lining);
}

/** Runs rails along the middle of a weightless room, wherever there would be nothing to hold. */
export function layRails(sheet: Sheet, board: Board, { area, purpose }: Room): void {
  const lines = [centredIn(area, area.width, 1), centredIn(area, 1, area.height)].map(squaresIn);
  const isDeck = (at: Square): boolean => sheet.at(at) === 'floor' && !hasGravity(board, at);
  const isGangway = (line: readonly Square[]): boolean =>
    purpose === 'passage' && line.length > Math.min(area.width, area.height);
  const needed = lines.filter(
    (line) => isGangway(line) || line.some((at) => isDeck(at) && !isHandhold(board, at)),
  );
  sheet.put(needed.flat().filter(isDeck), 'rail');
}

/** Each room's name, numbered if it has a namesake, on the most central floor that has room for it. */
export function stencilsFor(
  sheet: Sheet,
  rooms: readonly Room[],
  goal: Area | undefined,
): Look['stencils'] {
  return rooms.flatMap((room) => {
    const { stencil } = PURPOSES[room.purpose];
    const namesakes = rooms.filter(({ purpose }) => purpose === room.purpose);
    const numbered = namesakes.length > 1 ? [`${stencil} ${namesakes.indexOf(room) + 1}`] : [];
    const area = room.purpose === 'pad' ? grown(room.area, 1) : room.area;
    const isBare = (at: Square): boolean =>
      contains(area, at) && sheet.at(at) === 'floor' && !(goal && contains(goal, at));
    const offCentre = (strip: Area): number => distance(centreOf(strip), centreOf(area));
    const fitted = (stencil ? [...numbered, stencil] : []).flatMap((text) =>
      squaresIn(area)
        .map((at) => ({ ...at, width: Math.ceil(text.length * LETTER_WIDTH), height: 1 }))
        .filter((strip) => squaresIn(strip).every(isBare))
        .sort((a, b) => offCentre(a) - offCentre(b))
        .map((strip) => ({ text, at: centreOf(strip) })),
    );
    return fitted.slice(0, 1);
  });
}
