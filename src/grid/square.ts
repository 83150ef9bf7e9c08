/** A square of the grid: x runs right and y runs down. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A displacement, in whole squares. */
export type Vector = Square;

/** A place that need not be a centre, in squares. Centres have whole coordinates. */
export type Point = Square;

export const STILL: Vector = { x: 0, y: 0 };

export const METRES_PER_SQUARE = 2;
export const FEET_PER_SQUARE = METRES_PER_SQUARE / 0.3048;

/** The four directions that share a side. */
export const SIDES: readonly Vector[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** All eight directions, clockwise from north. */
export const COMPASS: readonly Vector[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** The names of those directions. */
export const BEARINGS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;

export function plus(a: Square, b: Vector): Square {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Square, b: Square): Vector {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function same(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

export function includes(squares: readonly Square[], square: Square): boolean {
  for (const each of squares) if (same(each, square)) return true;
  return false;
}

export function isStill(vector: Vector): boolean {
  return same(vector, STILL);
}

/** Straight distance from centre to centre, in squares (B2). */
export function distance(a: Square, b: Square): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.sqrt(across * across + down * down);
}

/** The number of steps between two squares on an empty floor. */
export function stepsBetween(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Rounds to the nearest whole number, halves away from zero (B2). */
export function roundAway(value: number): number {
  // `| 0` turns -0 into 0, so that equal squares are equal as data, and keeps them small integers.
  return (value < 0 ? -Math.round(-value) : Math.round(value)) | 0;
}

/** The displacement, rounded by B2, of going so many feet in a direction. */
export function displacement(direction: Vector, feet: number): Vector {
  if (isStill(direction)) return STILL;
  const scale = feet / FEET_PER_SQUARE / distance(direction, STILL);
  return { x: roundAway(direction.x * scale), y: roundAway(direction.y * scale) };
}

/** Every square within so many steps of a centre, the centre too, row by row. */
export function squaresAround(centre: Square, steps: number): Square[] {
  const squares: Square[] = [];
  for (let y = centre.y - steps; y <= centre.y + steps; y++) {
    for (let x = centre.x - steps; x <= centre.x + steps; x++) squares.push({ x, y });
  }
  return squares;
}

/** A length in squares as the screen shows it, such as "16 m". */
export function inMetres(squares: number): string {
  return `${Math.round(squares * METRES_PER_SQUARE)} m`;
}

/** A length that a tabletop rule gives in feet, as the screen shows it. */
export function feetInMetres(feet: number): string {
  return inMetres(feet / FEET_PER_SQUARE);
}
