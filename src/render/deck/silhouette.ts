import { type Point, plus, SIDES } from '../../grid/square.ts';
import { ALONE, type Joins, outline } from './joins.ts';
import { beside, hasDeck, isDoorway, isRoom, isWall, type Spot } from './survey.ts';

export const WALL_CHAMFER = 0.14;
export const PARTITION_INSET = 0.25;
export const BARRIER_INSET = 0.355;
export const CRATE_INSET = 0.08;

export function wallJoins(spot: Spot): Joins {
  return (direction) => isWall(beside(spot, direction));
}

/** Lines painted along the walls lead in at each doorway. */
export function floorJoins(spot: Spot): Joins {
  return (direction) => isRoom(beside(spot, direction)) || isDoorway(beside(spot, direction));
}

export function deckJoins({ board, square }: Spot): Joins {
  return (direction) => hasDeck(board, plus(square, direction));
}

/** A partition or barrier joins its own kind, and runs on to a wall that is in line with it. */
export function fenceJoins(spot: Spot): Joins {
  const isKin: Joins = (direction) => beside(spot, direction) === spot.terrain;
  const isAnchor: Joins = (side) => isWall(beside(spot, side)) || isDoorway(beside(spot, side));
  const hasKin = SIDES.some(isKin);
  return (direction) => {
    if (isKin(direction)) return true;
    if ((direction.x !== 0 && direction.y !== 0) || !isAnchor(direction)) return false;
    if (isKin({ x: -direction.x, y: -direction.y }) || !hasKin) return true;
    // A partition blocks sight, so it must show no gap beside a wall.
    return spot.terrain === 'partition';
  };
}

/** Like `fenceJoins`, but a fence that joins nothing is still a length and not a post. */
export function fenceOutline(spot: Spot, inset: number, chamfer: number): Point[] {
  const joins = fenceJoins(spot);
  const points = outline(joins, inset, chamfer);
  const isEnd = (x: number, y: number): boolean => joins({ x: -x, y: -y }) && !joins({ x, y });
  const links = SIDES.filter(joins).length;
  if (links > 1) return points;
  // A free end runs nearly to the edge of its square, since the whole square is blocked.
  const stretch = (spot.terrain === 'partition' ? PARTITION_INSET : BARRIER_INSET) - 0.05;
  return points.map(({ x, y }) => ({
    x: links === 0 || isEnd(Math.sign(x), 0) ? x + Math.sign(x) * stretch : x,
    y: isEnd(0, Math.sign(y)) ? y + Math.sign(y) * stretch : y,
  }));
}

interface Silhouette {
  readonly points: readonly Point[];
  /** As a share of a wall's. */
  readonly height: number;
}

/** The shape that casts a square's shadow. */
export function silhouetteOf(spot: Spot): Silhouette | null {
  switch (spot.terrain) {
    case 'wall':
    case 'aperture':
      return { points: outline(wallJoins(spot), 0, WALL_CHAMFER), height: 1 };
    case 'partition':
      return { points: fenceOutline(spot, PARTITION_INSET, 0.04), height: 0.9 };
    case 'crate':
      return { points: outline(ALONE, CRATE_INSET, 0.05), height: 0.55 };
    case 'cargo':
      return { points: outline(ALONE, 0.11, 0.12), height: 0.55 };
    case 'barrier':
      return { points: fenceOutline(spot, BARRIER_INSET, 0.05), height: 0.3 };
    case 'console':
      return { points: outline(ALONE, 0.2, 0.08), height: 0.35 };
    case 'floor':
    case 'debris':
    case 'rail':
    case 'door':
    case 'open-door':
    case 'space':
      return null;
  }
}
