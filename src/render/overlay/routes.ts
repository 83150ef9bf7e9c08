import type { Point, Square } from '../../grid/square.ts';
import { COLOURS, faded } from '../palette.ts';
import { arrow, casedLine, casedShape, oval, polyline, stroke } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { Overlay } from '../stage.ts';
import { CLEARANCE, smoothed, toward } from './strokes.ts';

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
