import { allSquares } from '../../grid/board.ts';
import { minus, type Point, plus } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import { sumOf } from '../../numbers/sum.ts';
import { hash, hashes } from './noise.ts';
import { polygon } from './strokes.ts';
import { beside, isWall, type Spot } from './survey.ts';

/** Facets along each side of a square. */
const CUTS = 3;
const WANDER = 0.11;
/** How far a face may fall short of its square's edge. Any more would look like a way through. */
const RAGGEDNESS = 0.1;

interface Vertex extends Point {
  readonly height: number;
}

/** The colour of a facet, from its middle on the map and how squarely it meets the light. */
export type Mineral = (at: Point, light: number) => string;

/** Depends only on the place on the map, so that neighbouring squares share their vertices. */
function vertexAt(spot: Spot, column: number, row: number): Vertex {
  const between = hashes({ x: spot.square.x * CUTS + column, y: spot.square.y * CUTS + row }, 70);
  const touching = (cut: number): number[] => (cut === 0 ? [-1, 0] : cut === CUTS ? [0, 1] : [0]);
  const around = touching(column).flatMap((x) => touching(row).map((y) => ({ x, y })));
  const open = around.filter((offset) => !isWall(beside(spot, offset)));
  const at = { x: column / CUTS - 0.5, y: row / CUTS - 0.5 };
  if (open.length === 0) {
    const [x, y] = [at.x + between(-WANDER, WANDER), at.y + between(-WANDER, WANDER)];
    return { x, y, height: between(0.2, 0.42) };
  }
  // A vertex on a face retreats from the open squares that it touches.
  const away = (axis: 'x' | 'y'): number =>
    Math.abs(at[axis]) === 0.5 ? Math.sign(sumOf(open, (offset) => at[axis] - offset[axis])) : 0;
  const depth = between(0.02, RAGGEDNESS);
  return { x: at.x + away('x') * depth, y: at.y + away('y') * depth, height: 0 };
}

/** From -1 for a slope that faces away from the top left, to 1 for one that faces it. */
function lightOn([a, b, c]: readonly [Vertex, Vertex, Vertex]): number {
  const [u, v] = [minus(b, a), minus(c, a)];
  const area = u.x * v.y - u.y * v.x;
  const slopeX = ((b.height - a.height) * v.y - (c.height - a.height) * u.y) / area;
  const slopeY = ((c.height - a.height) * u.x - (b.height - a.height) * v.x) / area;
  return clamp(slopeX * 0.55 + slopeY * 0.75, -1, 1) || 0;
}

/** A square of wall as a mass of broken rock or ice, which runs on into its neighbours. */
export function paintFacets(spot: Spot, mineral: Mineral): void {
  const { pen, square } = spot;
  const vertices = allSquares({ width: CUTS + 1, height: CUTS + 1 }).map(({ x, y }) =>
    vertexAt(spot, x, y),
  );
  pen.lineWidth = 0.02;
  pen.lineJoin = 'round';
  for (const cell of allSquares({ width: CUTS, height: CUTS })) {
    const first = cell.y * (CUTS + 1) + cell.x;
    const turn =
      hash(square, 71 + first) < 0.5 ? [0, 1, CUTS + 2, CUTS + 1] : [1, CUTS + 2, CUTS + 1, 0];
    const [a, b, c, d] = turn.map((step) => vertices[first + step]);
    if (!a || !b || !c || !d) continue;
    for (const facet of [
      [a, b, c],
      [a, c, d],
    ] as const) {
      const middle = {
        x: (a.x + facet[1].x + facet[2].x) / 3,
        y: (a.y + facet[1].y + facet[2].y) / 3,
      };
      const ink = mineral(plus(square, middle), lightOn(facet));
      polygon(pen, ink, facet);
      // Stroking too closes the hairline that smoothing leaves between facets.
      pen.strokeStyle = ink;
      pen.stroke();
    }
  }
}
