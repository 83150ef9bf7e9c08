import type { Point, Square } from '../../grid/square.ts';
import { squaresIn } from '../area.ts';
import type { Area } from '../schema.ts';

/** An area with a margin round it, or within it if the margin is negative. */
export function grown({ x, y, width, height }: Area, margin: number): Area {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
}

/** An area of a given size in the middle of another. */
export function centredIn(area: Area, width: number, height: number): Area {
  const x = area.x + Math.floor((area.width - width) / 2);
  return { x, y: area.y + Math.floor((area.height - height) / 2), width, height };
}

/** The squares of an area, less so many steps off each corner. */
export function rounded(area: Area, steps: number): Square[] {
  const centre = centreOf(area);
  const reach = (area.width + area.height) / 2 - 1 - steps;
  return squaresIn(area).filter(
    ({ x, y }) => Math.abs(x - centre.x) + Math.abs(y - centre.y) <= reach,
  );
}

/** Where each of some lengths starts, when they are laid end to end with a gap between. */
export function startsOf(lengths: readonly number[], first: number, gap: number): number[] {
  return lengths.map((_, index) =>
    lengths.slice(0, index).reduce((at, length) => at + length + gap, first),
  );
}
