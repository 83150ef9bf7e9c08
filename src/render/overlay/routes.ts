import { distance, type Point, type Square, same } from '../../grid/square.ts';
import { type FigureLook, paintFigure } from '../figure/index.ts';
import { ahead, angleOf, bearing } from '../geometry.ts';
import { COLOURS, faded } from '../palette.ts';
import {
  arrow,
  casedLine,
  casedShape,
  createPen,
  fill,
  oval,
  type Pen,
  placed,
  polygon,
  polyline,
  slab,
  stroke,
  zigzag,
} from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { Overlay } from '../stage.ts';

/** Lines start and stop this far from a soldier's centre, clear of his base. */
export const CLEARANCE = 0.52;
const SHORTEST_ARROW = 0.5;

/** A line through points, with its corners rounded off. */
export function smoothed(points: readonly Point[]): Path2D {
  const path = new Path2D();
  points.forEach((point, index) => {
    const [previous, next] = [points[index - 1], points[index + 1]];
    if (!previous || !next) {
      path.lineTo(point.x, point.y);
      return;
    }
    const entry = toward(point, previous, 0.3);
    const exit = toward(point, next, 0.3);
    path.lineTo(entry.x, entry.y);
    path.quadraticCurveTo(point.x, point.y, exit.x, exit.y);
  });
  return path;
}

export function toward(from: Point, to: Point, length: number): Point {
  return ahead(from, bearing(from, to), Math.min(length, distance(from, to)));
}

export function pathDrawing({ squares, pushFrom }: NonNullable<Overlay['path']>): Drawing {
  return {
    extent: squares,
    paint(pen) {
      // Step n leads from square n to square n + 1.
      const walked = pushFrom === null ? squares : squares.slice(0, pushFrom + 1);
      const [start, second] = walked;
      const [launch, end] = [walked.at(-1), squares.at(-1)];
      if (!start || !launch || !end || squares.length < 2) return;
      if (second) {
        const line = smoothed([toward(start, second, CLEARANCE), ...walked.slice(1)]);
        casedLine(pen, line, COLOURS.bright, 0.06);
        casedShape(pen, oval(launch.x, launch.y, 0.09), COLOURS.bright);
      }
      const flies = walked.length < squares.length;
      if (flies) arrow(pen, toward(launch, end, second ? 0.1 : CLEARANCE), end, COLOURS.momentum);
      casedLine(pen, oval(end.x, end.y, 0.27), flies ? COLOURS.momentum : COLOURS.bright, 0.035);
    },
  };
}

export function onwardDrawing(squares: readonly Square[]): Drawing {
  return {
    extent: squares,
    paint(pen) {
      const end = squares.at(-1);
      if (!end) return;
      const colour = faded(COLOURS.bright, 0.6);
      casedLine(pen, smoothed(squares), colour, 0.06, [0.001, 0.19]);
      stroke(pen, oval(end.x, end.y, 0.2), colour, 0.035);
    },
  };
}

export function slideDrawing({ from, to, danger }: NonNullable<Overlay['slide']>): Drawing {
  const colour = danger ? COLOURS.danger : COLOURS.momentum;
  return {
    extent: [from, to],
    paint(pen) {
      stroke(pen, slab(to.x, to.y, 0.8, 0.8, 0.1), faded(colour, 0.8), 0.03, [0.1, 0.1]);
      if (!same(from, to)) arrow(pen, toward(from, to, 0.32), to, colour, [0.12, 0.14]);
      if (danger) placed(pen, { x: to.x + 0.38, y: to.y - 0.38 }, 0, () => paintWarning(pen));
    },
  };
}

export function ghostDrawing({ figure, from, to, danger }: NonNullable<Overlay['ghost']>): Drawing {
  const colour = danger ? COLOURS.danger : COLOURS.momentum;
  return {
    extent: [from, to],
    paint(pen) {
      const frame = slab(to.x, to.y, 0.94, 0.94, 0.1);
      if (!same(from, to)) {
        fill(pen, frame, faded(colour, 0.16));
        placed(pen, to, angleOf(figure.facing), () => paintGhost(pen, figure, colour));
        // A drift of one square leaves no room between the two, so its arrow lies over them.
        const gap = Math.min(CLEARANCE, (distance(from, to) - SHORTEST_ARROW) / 2);
        arrow(pen, toward(from, to, gap), toward(to, from, gap), colour);
      }
      casedLine(pen, frame, colour, 0.035);
      if (danger) placed(pen, { x: to.x + 0.42, y: to.y - 0.42 }, 0, () => paintWarning(pen));
    },
  };
}

/** He is painted whole and then faded, so that his parts do not show through each other. */
function paintGhost(pen: Pen, figure: FigureLook, colour: string): void {
  const pixels = Math.ceil(Math.hypot(pen.getTransform().a, pen.getTransform().b) * 1.5);
  const ghost = createPen(pixels * 2, pixels * 2);
  placed(ghost, { x: pixels, y: pixels }, 0, () => paintFigure(ghost, figure, pixels));
  ghost.globalCompositeOperation = 'source-atop';
  fill(ghost, slab(pixels, pixels, pixels * 2, pixels * 2), faded(colour, 0.5));
  pen.globalAlpha = 0.7;
  pen.drawImage(ghost.canvas, -1, -1, 2, 2);
}

/** A warning triangle round the origin. */
export function paintWarning(pen: Pen): void {
  casedShape(pen, polygon([0, -0.2], [0.2, 0.15], [-0.2, 0.15]), COLOURS.danger);
  stroke(pen, zigzag([0, -0.075], [0, 0.025]), COLOURS.ink, 0.045);
  fill(pen, oval(0, 0.095, 0.026), COLOURS.ink);
}

/** A grenade's flight, with a ring at each bounce. */
export function flightDrawing(flight: readonly Point[]): Drawing {
  return {
    extent: flight,
    paint(pen) {
      const [start, ...rest] = flight;
      const end = rest.at(-1);
      if (!start || !end) return;
      const line = polyline([toward(start, rest[0] ?? end, CLEARANCE), ...rest]);
      casedLine(pen, line, COLOURS.flame, 0.055, [0.04, 0.16]);
      for (const { x, y } of rest.slice(0, -1))
        casedLine(pen, oval(x, y, 0.1), COLOURS.flame, 0.035);
      casedShape(pen, oval(end.x, end.y, 0.09), COLOURS.flame);
      casedLine(pen, oval(end.x, end.y, 0.22), COLOURS.flame, 0.035);
    },
  };
}
