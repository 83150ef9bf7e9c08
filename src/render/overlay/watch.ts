import { withinCone } from '../../grid/areas.ts';
import { type Board, onBoard, traitsAt } from '../../grid/board.ts';
import { distance, type Square, squaresAround } from '../../grid/square.ts';
import { ahead, bearing } from '../geometry.ts';
import { faded, SIDE_COLOURS } from '../palette.ts';
import { casedLine, fill, type Pen, placed, polyline, stroke, zigzag } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { WatchMark } from '../stage.ts';
import { regionPath } from './regions.ts';
import { CLEARANCE } from './routes.ts';

export const CONE_HALF_ANGLE = Math.atan(0.25);

export function watchDrawing(watch: WatchMark, board: Board): Drawing {
  const { origin, squares, shape } = watch;
  return {
    extent: [origin, ...squares],
    paint(pen) {
      if (squares.length === 0) return;
      const length = Math.max(...squares.map((square) => distance(origin, square))) + 1;
      // Cones often overlap, so their edges do the telling and their fill is slight.
      const colour = SIDE_COLOURS[watch.side];
      const region = regionPath(squares, 0.03);
      fill(pen, region, faded(colour, 0.05));
      stroke(pen, region, faded(colour, 0.4), 0.025, [0.05, 0.1]);
      if (shape === 'cone') paintCone(pen, watch, board, length);
      else paintHeldAngle(pen, watch, length);
    },
  };
}

function paintCone(pen: Pen, watch: WatchMark, board: Board, length: number): void {
  const { origin, toward, squares, side } = watch;
  const colour = SIDE_COLOURS[side];
  // The wedge's straight sides cut across squares whose centres are outside it.
  const isFringe = (square: Square): boolean =>
    onBoard(board, square) &&
    !withinCone(origin, toward, square) &&
    !traitsAt(board, square).opaque;
  const fringe = [origin, ...squares]
    .flatMap((square) => squaresAround(square, 1))
    .filter(isFringe);
  pen.clip(regionPath([...squares, ...fringe], 0));

  const axis = bearing(origin, toward);
  const wedge = new Path2D();
  wedge.arc(origin.x, origin.y, length, axis - CONE_HALF_ANGLE, axis + CONE_HALF_ANGLE);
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
