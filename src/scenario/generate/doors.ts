import { allSquares } from '../../grid/board.ts';
import { minus, plus, SIDES, type Square, type Vector } from '../../grid/square.ts';
import { contains, squaresIn } from '../area.ts';
import type { Chance } from './chance.ts';
import type { Room } from './layout.ts';
import { PURPOSES } from './purposes.ts';
import { isWalkable, type Sheet } from './sheet.ts';

/** The wall between two rooms. */
interface Bulkhead {
  readonly rooms: readonly [Room, Room];
  readonly through: Vector;
  readonly squares: Square[];
}

const EAST_AND_SOUTH = SIDES.filter(({ x, y }) => x + y > 0);
/** A room of so many squares has a door to each of its neighbours. */
const HALL = 24;
/** A bulkhead so long has a door near each end. */
const LONG_BULKHEAD = 7;
/** What becomes of one that no route needs. */
const SPARE_BULKHEADS = ['door', 'aperture', 'partition'] as const;

/** Whether a square is plain wall, with more of it on either hand. */
function canPierce(sheet: Sheet, at: Square, through: Vector): boolean {
  const along = { x: through.y, y: through.x };
  return [minus(at, along), at, plus(at, along)].every((each) => sheet.at(each) === 'wall');
}

/** Cuts a door or a window if the wall allows, and keeps the squares on both sides of it clear. */
export function pierce(
  sheet: Sheet,
  at: Square,
  through: Vector,
  terrain: 'door' | 'aperture',
): boolean {
  if (!canPierce(sheet, at, through)) return false;
  sheet.put([at], terrain);
  sheet.keepClear([plus(at, through), minus(at, through)]);
  return true;
}

function bulkheadsOf(sheet: Sheet, rooms: readonly Room[]): Bulkhead[] {
  const roomAt = (at: Square): Room | undefined =>
    isWalkable(sheet.at(at)) ? rooms.find(({ area }) => contains(area, at)) : undefined;
  const bulkheads: Bulkhead[] = [];
  for (const through of EAST_AND_SOUTH) {
    for (const at of allSquares(sheet).filter((each) => canPierce(sheet, each, through))) {
      const [near, far] = [roomAt(minus(at, through)), roomAt(plus(at, through))];
      if (!near || !far) continue;
      const known = bulkheads.find(({ rooms }) => rooms[0] === near && rooms[1] === far);
      if (known) known.squares.push(at);
      else bulkheads.push({ rooms: [near, far], through, squares: [at] });
    }
  }
  return bulkheads;
}

function isThoroughfare({ purpose, area }: Room): boolean {
  return purpose === 'passage' || purpose === 'truss' || area.width * area.height >= HALL;
}

/** Joins rooms that share a wall, giving each two ways out where it has two neighbours. */
export function hangDoors(chance: Chance, sheet: Sheet, rooms: readonly Room[]): void {
  const bulkheads = chance.shuffled(bulkheadsOf(sheet, rooms));
  const joined: Room[] = [];
  const isDeadEnd = (room: Room): boolean => joined.filter((each) => each === room).length < 2;
  const isMain = (bulkhead: Bulkhead): boolean => bulkhead.rooms.some(isThoroughfare);
  for (const bulkhead of bulkheads.toSorted((a, b) => Number(isMain(b)) - Number(isMain(a)))) {
    const { rooms: pair, through, squares } = bulkhead;
    const middle = squares.slice(
      Math.floor((squares.length - 1) / 2),
      Math.floor(squares.length / 2) + 1,
    );
    const isNeeded = isMain(bulkhead) || pair.some(isDeadEnd);
    const opening = isNeeded ? 'door' : chance.pick(SPARE_BULKHEADS);
    if (opening === 'door') {
      const isLong = squares.length >= LONG_BULKHEAD;
      const doors = isLong
        ? squares.filter((_, index) => index === 1 || index === squares.length - 2)
        : [chance.pick(middle)];
      for (const at of doors) if (pierce(sheet, at, through, 'door')) joined.push(...pair);
      if (isLong && chance.oneIn(2)) pierce(sheet, chance.pick(middle), through, 'aperture');
    } else if (opening === 'aperture') pierce(sheet, chance.pick(middle), through, 'aperture');
    else sheet.put(squares, 'partition');
  }
}

/** Sets a window in the middle of each outer wall of the rooms that have a view. */
export function cutWindows(sheet: Sheet, rooms: readonly Room[]): void {
  for (const { area } of rooms.filter(({ purpose }) => PURPOSES[purpose].hasWindows)) {
    for (const way of SIDES) {
      const outer = squaresIn(area)
        .filter((at) => sheet.at(at) === 'floor' && !contains(area, plus(at, way)))
        .map((at) => plus(at, way));
      const middle = outer[Math.floor(outer.length / 2)];
      if (middle && sheet.at(plus(middle, way)) === 'space' && canPierce(sheet, middle, way))
        sheet.put([middle], 'aperture');
    }
  }
}
