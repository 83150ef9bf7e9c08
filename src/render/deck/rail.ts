import { COMPASS, SIDES, type Vector } from '../../grid/square.ts';
import { TERRAIN } from '../../grid/terrain.ts';
import { placed } from '../pen.ts';
import { pipes, slab } from './fittings.ts';
import { black, disc, lines, type Segment, turned } from './strokes.ts';
import { angleToward, beside, EAST, isDoorway, isTruss, type Spot } from './survey.ts';

const RAIL_YELLOW = '#b3933c';
const TRUSS_STEEL = '#6d7682';
const TRUSS_HALF_WIDTH = 0.27;

/** A diagonal is joined only where no rail already leads round that corner. */
function railLinks(spot: Spot): Vector[] {
  const isRail = (direction: Vector): boolean => beside(spot, direction) === 'rail';
  return COMPASS.filter(isRail).filter(
    ({ x, y }) => x === 0 || y === 0 || !(isRail({ x, y: 0 }) || isRail({ x: 0, y })),
  );
}

/** The sides on which the end of a rail carries on: straight ahead for choice. */
function endings(links: readonly Vector[], accepts: (side: Vector) => boolean): Vector[] {
  const [link] = links;
  if (links.length > 1) return [];
  const sides = SIDES.filter(accepts);
  if (!link) return sides;
  const ahead = sides.filter(({ x, y }) => x * link.x + y * link.y < 0);
  return (ahead.length > 0 ? ahead : sides).slice(0, 1);
}

function arm({ x, y }: Vector, length: number): Segment {
  return [0, 0, x * length, y * length];
}

/** The boom under a rail that crosses space. */
export function paintTruss(spot: Spot): void {
  const { pen, board, square } = spot;
  if (!isTruss(board, square)) return;
  const links = railLinks(spot);
  const landings = endings(links, (side) => !['space', 'rail'].includes(beside(spot, side)));
  const half = TRUSS_HALF_WIDTH;
  const arms = [...links, ...landings];
  for (const direction of arms.length > 1 ? arms : [arms[0] ?? EAST].flatMap(bothWays)) {
    const end = -Math.hypot(direction.x, direction.y) / 2;
    turned(pen, angleToward(direction), () => {
      pipes(pen, '#515964', 0.035, [
        [-half, 0, half, end],
        [half, 0, -half, end],
        [-half, 0, half, 0],
      ]);
      pipes(pen, TRUSS_STEEL, 0.06, [
        [-half, 0, -half, end],
        [half, 0, half, end],
      ]);
      for (const x of [-half, half]) disc(pen, '#8c95a1', x, 0, 0.05);
    });
  }
}

function bothWays(direction: Vector): Vector[] {
  return [direction, { x: -direction.x, y: -direction.y }];
}

function railArms(spot: Spot): Segment[] {
  const links = railLinks(spot);
  const anchors = endings(links, (side) => {
    const terrain = beside(spot, side);
    return TERRAIN[terrain].solid && !isDoorway(terrain);
  });
  // An anchored arm runs on under the solid, which is painted later.
  const arms = [...links.map((link) => arm(link, 0.5)), ...anchors.map((side) => arm(side, 0.9))];
  if (arms.length > 1) return arms;
  const [only = EAST] = [...links, ...anchors];
  return [...arms, ...bothWays(only).map((direction) => arm(direction, 0.32))];
}

export function paintRailShadow(spot: Spot): void {
  if (spot.terrain !== 'rail') return;
  placed(spot.pen, { x: 0.06, y: 0.08 }, 0, () =>
    lines(spot.pen, black(0.35), 0.07, railArms(spot)),
  );
}

export function paintRail(spot: Spot): void {
  const { pen } = spot;
  if (spot.terrain !== 'rail') return;
  pipes(pen, RAIL_YELLOW, 0.075, railArms(spot));
  slab(pen, '#69778a', [0, 0, 0.15, 0.15], 0.04);
  disc(pen, black(0.55), 0.004, 0.004, 0.03);
}
