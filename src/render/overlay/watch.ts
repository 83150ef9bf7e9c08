import type { Board } from '../../grid/board.ts';
import { distance, type Point } from '../../grid/square.ts';
import { ahead, bearing } from '../geometry.ts';
import { faded, SIDE_COLOURS } from '../palette.ts';
import { casedLine, fill, type Pen, placed, polyline, stroke, zigzag } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { WatchMark } from '../stage.ts';
import { CONE_HALF_ANGLE, coneEdge } from './cone.ts';
import { regionPath } from './regions.ts';
import { CLEARANCE } from './strokes.ts';

export function watchDrawing(watch: WatchMark, board: Board): Drawing {
  const { origin, squares, shape } = watch;
  const length = Math.max(0, ...squares.map((square) => distance(origin, square))) + 1;
  const edge = shape === 'cone' ? coneEdge(watch, board, length) : [];
  return {
    extent: [origin, ...squares, ...edge],
    paint(pen) {
      if (squares.length === 0) return;
      // Cones often overlap, so their edges do the telling and their fill is slight.
      const colour = SIDE_COLOURS[watch.side];
      const region = regionPath(squares, 0.03);
      fill(pen, region, faded(colour, 0.05));
      stroke(pen, region, faded(colour, 0.4), 0.025, [0.05, 0.1]);
      if (shape === 'cone') paintCone(pen, watch, edge, length);
      else paintHeldAngle(pen, watch, length);
    },
  };
}

function paintCone(pen: Pen, watch: WatchMark, edge: readonly Point[], length: number): void {
  const { origin, toward, side } = watch;
  const colour = SIDE_COLOURS[side];
  const axis = bearing(origin, toward);
  const wedge = polyline(edge);
  wedge.arc(origin.x, origin.y, CLEARANCE, axis + CONE_HALF_ANGLE, axis - CONE_HALF_ANGLE, true);
  wedge.closePath();
  const light = pen.createRadialGradient(origin.x, origin.y, 0, origin.x, origin.y, length);
  light.addColorStop(0, faded(colour, 0.2));
  light.addColorStop(0.4, faded(colour, 0.06));
  light.addColorStop(1, faded(colour, 0.02));
  fill(pen, wedge, light);
  stroke(pen, wedge, faded(colour, 0.55), 0.025);
}

function paintHeldAngle(pen: Pen, watch: WatchMark, length: number): void {
  const { origin, toward, squares, side } = watch;
  const colour = faded(SIDE_COLOURS[side], 0.85);
  const axis = bearing(origin, toward);
  pen.clip(regionPath([origin, ...squares], -0.06));
  casedLine(
    pen,
    polyline([ahead(origin, axis, CLEARANCE), ahead(origin, axis, length)]),
    colour,
    0.03,
  );
  const tick = zigzag([-0.09, -0.09], [0, 0], [-0.09, 0.09]);
  for (let along = 1.5; along < length - 0.6; along += 1.5) {
    placed(pen, ahead(origin, axis, along), axis, () => stroke(pen, tick, colour, 0.03));
  }
}
