import { type Board, terrainAt } from '../../grid/board.ts';
import { COMPASS, minus, plus, SIDES, type Square, type Vector } from '../../grid/square.ts';
import type { Terrain } from '../../grid/terrain.ts';
import type { Setting } from '../../scenario/look.ts';
import type { Pen } from '../pen.ts';

/** One square being painted, with the pen's origin at its centre. */
export interface Spot {
  readonly pen: Pen;
  readonly board: Board;
  readonly setting: Setting;
  readonly square: Square;
  readonly terrain: Terrain;
}

export type Painter = (spot: Spot) => void;

export const EAST: Vector = { x: 1, y: 0 };
export const SOUTH: Vector = { x: 0, y: 1 };

export function beside({ board, square }: Spot, direction: Vector): Terrain {
  return terrainAt(board, plus(square, direction));
}

/** The turn that brings the top of a drawing to face a direction. */
export function angleToward({ x, y }: Vector): number {
  return Math.atan2(x, -y);
}

/** Whether a map is ground under a sky, with huts on it, and not a deck. */
export function isPlanet(setting: Setting): boolean {
  return setting === 'surface' || setting === 'ice';
}

export function isWall(terrain: Terrain): boolean {
  return terrain === 'wall' || terrain === 'aperture';
}

export function isDoorway(terrain: Terrain): boolean {
  return terrain === 'door' || terrain === 'open-door';
}

/** Inside a room. No event changes this, so dressing that depends on it never needs repainting. */
export function isRoom(terrain: Terrain): boolean {
  return !isWall(terrain) && !isDoorway(terrain) && terrain !== 'space';
}

/** Debris counts a little, so that a door keeps its line when its partitions are blown away. */
function wallLikeness(terrain: Terrain): number {
  if (isWall(terrain) || isDoorway(terrain)) return 4;
  if (terrain === 'partition') return 3;
  return terrain === 'debris' ? 1 : 0;
}

/** Whether the wall that holds a door or an aperture runs left to right. */
export function doorRunsAcross(board: Board, square: Square): boolean {
  const along = (axis: Vector): number =>
    wallLikeness(terrainAt(board, plus(square, axis))) +
    wallLikeness(terrainAt(board, minus(square, axis)));
  return along(EAST) >= along(SOUTH);
}

/** Whether a rail is a boom across open space, with no deck under it. */
export function isTruss(board: Board, square: Square): boolean {
  if (terrainAt(board, square) !== 'rail') return false;
  const opensToSpace = (side: Vector): boolean => {
    const next = plus(square, side);
    const beyond = terrainAt(board, next) === 'rail' ? plus(next, side) : next;
    return terrainAt(board, beyond) === 'space';
  };
  if (SIDES.some((side) => opensToSpace(side) && opensToSpace({ x: -side.x, y: -side.y }))) {
    return true;
  }
  const around = COMPASS.map((direction) => terrainAt(board, plus(square, direction)));
  return around.includes('space') && around.every((each) => each === 'space' || each === 'rail');
}

export function hasDeck(board: Board, square: Square): boolean {
  return terrainAt(board, square) !== 'space' && !isTruss(board, square);
}

/** The side of a prop that is against a wall, if any is. */
export function wallSide(spot: Spot): Vector | undefined {
  return SIDES.find((side) => isWall(beside(spot, side)));
}
