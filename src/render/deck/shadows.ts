import { plus, SIDES, type Vector } from '../../grid/square.ts';
import type { Pen } from '../pen.ts';
import { edgesOf } from './joins.ts';
import { silhouetteOf } from './silhouette.ts';
import { black, fillBox, gradient, tracePolygon, turned } from './strokes.ts';
import { angleToward, beside, isWall, type Spot } from './survey.ts';

export interface Cast {
  /** The shadow of a wall's top. It must stay within one square. */
  readonly fall: Vector;
  readonly opacity: number;
}

export const SUNLIGHT: readonly Cast[] = [{ fall: { x: 0.62, y: 0.5 }, opacity: 0.55 }];

/** Several faint shadows of different lengths pass for one soft one. */
export const LAMPLIGHT: readonly Cast[] = [0.1, 0.16, 0.22, 0.28].map((length) => ({
  fall: { x: length * 0.75, y: length },
  opacity: 0.15,
}));

/** Each cast is one path, so that overlapping shadows are no darker than one. */
export function paintShadows(pen: Pen, spots: readonly Spot[], casts: readonly Cast[]): void {
  const casters = spots.flatMap((spot) => {
    const shape = silhouetteOf(spot);
    return shape ? [{ ...shape, points: shape.points.map((at) => plus(at, spot.square)) }] : [];
  });
  for (const { fall, opacity } of casts) {
    pen.beginPath();
    for (const { points, height } of casters) {
      const sweep = { x: fall.x * height, y: fall.y * height };
      tracePolygon(pen, points);
      for (const [fromX, fromY, toX, toY] of edgesOf(points)) {
        const facesLight = (toY - fromY) * sweep.x - (toX - fromX) * sweep.y <= 0;
        if (facesLight) continue;
        const from = { x: fromX, y: fromY };
        const to = { x: toX, y: toY };
        tracePolygon(pen, [from, plus(from, sweep), plus(to, sweep), to]);
      }
    }
    pen.fillStyle = black(opacity);
    pen.fill();
  }
}

const OCCLUSION_REACH = 0.6;
const OCCLUSION = [black(0.4), black(0.17), black(0.05), black(0)];

/** The gloom at the foot of a wall, which wraps round its corners. */
export function paintOcclusion(spot: Spot): void {
  const { pen } = spot;
  if (isWall(spot.terrain)) return;
  for (const side of SIDES) {
    const right = { x: -side.y, y: side.x };
    if (isWall(beside(spot, side))) {
      turned(pen, angleToward(side), () => {
        const ink = gradient(pen, [0, -0.5, 0, OCCLUSION_REACH - 0.5], OCCLUSION);
        fillBox(pen, ink, [0, OCCLUSION_REACH / 2 - 0.5, 1, OCCLUSION_REACH]);
      });
    } else if (isWall(beside(spot, plus(side, right))) && !isWall(beside(spot, right))) {
      turned(pen, angleToward(side), () => {
        const ink = pen.createRadialGradient(0.5, -0.5, 0, 0.5, -0.5, OCCLUSION_REACH);
        for (const [index, colour] of OCCLUSION.entries()) {
          ink.addColorStop(index / (OCCLUSION.length - 1), colour);
        }
        fillBox(pen, ink, [0, 0, 1, 1]);
      });
    }
  }
}
