import { SIDES } from '../../grid/square.ts';
import { BOTH_WAYS, QUARTER_TURN } from '../geometry.ts';
import type { Pen } from '../pen.ts';
import { bolts, slab } from './fittings.ts';
import { bevel, type Joins, outline, segmentsAlong } from './joins.ts';
import { hash } from './noise.ts';
import { WALL_CHAMFER, wallJoins } from './silhouette.ts';
import { black, fillBox, lines, polygon, toned, turned } from './strokes.ts';
import { angleToward, beside, doorRunsAcross, type Painter, type Spot } from './survey.ts';

interface WallStyle {
  readonly rim: string;
  readonly rimWidth: number;
  readonly core: string;
  /** Negative for a wall cut through to show its services, positive for a roof. */
  readonly relief: number;
  /** Paints on each free face, as if it were the top one. */
  readonly face?: (spot: Spot, isOutside: boolean) => void;
  readonly dress: (spot: Spot, joins: Joins) => void;
}

/** Whether the wall is one square thick here, and which way it runs. */
function straightRun(joins: Joins): 'across' | 'down' | null {
  const [north, east, south, west] = SIDES.map(joins);
  if (east && west && !north && !south) return 'across';
  return north && south && !east && !west ? 'down' : null;
}

/** Paints on a straight, thin wall as if it ran left to right. */
export function alongRun(spot: Spot, joins: Joins, paint: (chance: number) => void): void {
  const run = straightRun(joins);
  if (run)
    turned(spot.pen, run === 'across' ? 0 : QUARTER_TURN, () => paint(hash(spot.square, 20)));
}

/** The joints in a wall's facing, and whatever is fixed to it. */
function paintFaces(spot: Spot, joins: Joins, { rimWidth, face }: WallStyle): void {
  const { pen } = spot;
  for (const side of SIDES.filter((each) => !joins(each))) {
    turned(pen, angleToward(side), () => {
      if (joins({ x: -side.y, y: side.x })) {
        fillBox(pen, black(0.45), [0.49, rimWidth / 2 - 0.5, 0.02, rimWidth]);
      }
      face?.(spot, beside(spot, side) === 'space');
    });
  }
}

/** A plate on a face that is open to space. */
export function paintArmour(pen: Pen, plate: string, rim: string): void {
  slab(pen, plate, [0, -0.42, 0.62, 0.1], 0.01);
  fillBox(pen, toned(rim, 1.15), [0, -0.42, 0.08, 0.12]);
}

export function builtWall(style: WallStyle): Painter {
  return (spot) => paintWall(spot, style);
}

function paintWall(spot: Spot, style: WallStyle): void {
  const { pen } = spot;
  const joins = wallJoins(spot);
  const foot = outline(joins, 0.015, WALL_CHAMFER - 0.01);
  const lip = outline(joins, style.rimWidth, 0.06);
  polygon(pen, '#080b10', outline(joins, 0, WALL_CHAMFER));
  polygon(pen, style.rim, foot);
  polygon(pen, style.core, lip);
  if (style.relief > 0) {
    bevel(pen, foot, outline(joins, 0.19, 0.05), 1.1);
  } else {
    bevel(pen, foot, outline(joins, 0.06, 0.11), 0.9);
    bevel(pen, outline(joins, style.rimWidth - 0.03, 0.075), lip, -0.7);
  }
  paintFaces(spot, joins, style);
  style.dress(spot, joins);
}

/** A slit that flares to both faces, edged in light so that it shows from far off. */
export function paintSlit({ pen, board, square }: Spot): void {
  turned(pen, doorRunsAcross(board, square) ? 0 : QUARTER_TURN, () => {
    slab(pen, '#5f6e80', [0, 0, 0.86, 0.92]);
    bolts(pen, [0, 0, 0.68, 0.3], 0.04);
    for (const side of BOTH_WAYS) {
      const cheek = [
        { x: side * 0.3, y: -0.5 },
        { x: side * 0.09, y: -0.13 },
        { x: side * 0.09, y: 0.13 },
        { x: side * 0.3, y: 0.5 },
      ];
      polygon(pen, '#111a23', [
        { x: -side * 0.02, y: -0.5 },
        ...cheek,
        { x: -side * 0.02, y: 0.5 },
      ]);
      lines(pen, '#9fd0dc', 0.03, segmentsAlong(cheek));
    }
  });
}
