import type { Vector } from '../../grid/square.ts';

type Edges = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** A step sideways counts as this many along the way, so that rows and columns are kept to. */
const ASIDE_WEIGHT = 3;
/** Among those equally near, the one best lined up wins. */
const MISALIGNMENT_WEIGHT = 0.05;
/** Neighbours may overlap by so many pixels, as their borders do. */
const SLACK = 4;

/** A box's extent along a way, and across it. */
function spans(
  { left, right, top, bottom }: Edges,
  way: Vector,
): Record<'near' | 'far' | 'low' | 'high', number> {
  const [start, end, low, high] = way.x ? [left, right, top, bottom] : [top, bottom, left, right];
  return way.x + way.y > 0
    ? { near: start, far: end, low, high }
    : { near: -end, far: -start, low, high };
}

/** How far it is from one box to another that lies that way. It is infinite for any other. */
export function effort(from: Edges, to: Edges, way: Vector): number {
  const [here, there] = [spans(from, way), spans(to, way)];
  const ahead = there.near - here.far;
  const aside = Math.max(0, there.low - here.high + SLACK, here.low - there.high + SLACK);
  // What lies within a box, or round it, is reached from its leading edge.
  const isNested = aside === 0 && there.near > here.near + SLACK;
  if (ahead < -SLACK && !isNested) return Number.POSITIVE_INFINITY;
  return (
    Math.max(0, ahead) + aside * ASIDE_WEIGHT + Math.abs(there.low - here.low) * MISALIGNMENT_WEIGHT
  );
}

/** The item of least finite cost. */
export function cheapest<Item>(
  items: readonly Item[],
  cost: (item: Item) => number,
): Item | undefined {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? items[costs.indexOf(least)] : undefined;
}
