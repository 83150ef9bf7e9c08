import {
  minus,
  type Point,
  plus,
  SIDES,
  type Square,
  same,
  type Vector,
} from '../../grid/square.ts';

interface Edge {
  readonly square: Square;
  /** Points out of the region. */
  readonly outward: Vector;
}

/** The corners of each loop round a set of squares and round its holes, drawn in by `inset`. */
export function outline(squares: readonly Square[], inset: number): Point[][] {
  const inside = new Map(squares.map((square) => [keyOf(square), square]));
  const has = (square: Square): boolean => inside.has(keyOf(square));
  const walked = new Set<number>();

  function walk(first: Edge): Point[] {
    const corners: Point[] = [];
    for (let edge = first; !walked.has(edgeKeyOf(edge)); ) {
      const { square, outward } = edge;
      walked.add(edgeKeyOf(edge));
      const along = { x: -outward.y, y: outward.x };
      edge = nextEdge(edge, along, has);
      if (same(edge.outward, outward)) continue;
      const pull = plus(outward, edge.outward);
      corners.push({
        x: square.x + (outward.x + along.x) / 2 - pull.x * inset,
        y: square.y + (outward.y + along.y) / 2 - pull.y * inset,
      });
    }
    return corners;
  }

  return [...inside.values()]
    .flatMap((square) =>
      SIDES.filter((outward) => !has(plus(square, outward))).map((outward) =>
        walk({ square, outward }),
      ),
    )
    .filter((loop) => loop.length > 0);
}

/** The edge that follows, going clockwise. Squares that touch only at a corner stay apart. */
function nextEdge(
  { square, outward }: Edge,
  along: Vector,
  has: (square: Square) => boolean,
): Edge {
  const next = plus(square, along);
  if (!has(next)) return { square, outward: along };
  const beyond = plus(next, outward);
  return has(beyond) ? { square: beyond, outward: minus(square, next) } : { square: next, outward };
}

/** Numbers, since every watch is outlined again whenever one of them changes. */
function keyOf({ x, y }: Square): number {
  return y * 1024 + x;
}

/** Twice the middle of the edge, which only one square of a region has on its border. */
function edgeKeyOf({ square, outward }: Edge): number {
  return 2 * keyOf(square) + keyOf(outward);
}
