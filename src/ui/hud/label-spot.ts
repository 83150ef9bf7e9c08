import type { Point } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { sumOf } from '../../numbers/sum.ts';
import { type Box, overlap } from '../../render/geometry.ts';

/** A label that wants a place beside a square. Lengths are in pixels. */
export interface Wish {
  readonly centre: Point;
  readonly square: number;
  readonly width: number;
  readonly height: number;
  readonly prefers: 'above' | 'below';
}

/** Squares between the centre and the label: just clear of a figure, or of his neighbour too. */
const GAPS = [0.62, 1.62];
/** Best first. A `y` of 1 is the side that the label prefers. */
const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** The nearest place within bounds that hides nothing, or else the one that hides least. */
export function spotFor(wish: Wish, taken: readonly Box[], bounds: Box): Box {
  const { centre, square, width, height, prefers } = wish;
  const down = prefers === 'below' ? 1 : -1;
  const spots = GAPS.flatMap((gap) =>
    WAYS.map(([across, along]): Box => {
      const x = centre.x + across * (gap * square + width / 2) - width / 2;
      const y = centre.y + along * down * (gap * square + height / 2) - height / 2;
      return {
        x: clamp(x, bounds.x, bounds.x + bounds.width - width),
        y: clamp(y, bounds.y, bounds.y + bounds.height - height),
        width,
        height,
      };
    }),
  );
  const hiddenBy = (spot: Box): number =>
    sumOf(taken, (box) => {
      const shared = overlap(spot, box);
      return shared ? Math.round(shared.width * shared.height) : 0;
    });
  return spots.reduce((best, spot) => (hiddenBy(spot) < hiddenBy(best) ? spot : best));
}
