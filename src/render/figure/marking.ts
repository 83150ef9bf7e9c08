import { fill, oval, type Pen, polygon, slab } from '../pen.ts';
import type { Likeness } from './likeness.ts';

/** Each lies in a box from -1 to 1, with the brow toward +y. */
const SHAPES: Readonly<Record<Likeness['marking'], () => readonly Path2D[]>> = {
  stripe: () => [slab(0, 0, 0.5, 4)],
  twin: () => [slab(-0.34, 0, 0.3, 4), slab(0.34, 0, 0.3, 4)],
  chevron: () => [polygon([-1, -0.9], [0, 0], [1, -0.9], [1, -0.15], [0, 0.75], [-1, -0.15])],
  disc: () => [oval(0, 0, 0.5, 0.62)],
  band: () => [slab(0, 0.1, 4, 0.66)],
  spots: () => [
    oval(-0.55, 0.2, 0.26, 0.38),
    oval(0, -0.35, 0.26, 0.38),
    oval(0.55, 0.2, 0.26, 0.38),
  ],
  half: () => [slab(-1, 0, 2, 4)],
};

/** Paints a soldier's marking on a helmet, in a box about `y` that is so far across and down. */
export function paintMarking(
  pen: Pen,
  { marking, paint }: Pick<Likeness, 'marking' | 'paint'>,
  shell: Path2D,
  [y, across, down]: readonly [number, number, number],
): void {
  pen.save();
  pen.clip(shell);
  pen.translate(0, y);
  pen.scale(across, down);
  for (const shape of SHAPES[marking]()) fill(pen, shape, paint);
  pen.restore();
}
