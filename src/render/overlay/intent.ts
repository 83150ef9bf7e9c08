import { same } from '../../grid/square.ts';
import { blended, COLOURS, faded, SIDE_COLOURS } from '../palette.ts';
import { arrow, casedLine, fill, oval, slab } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { Intent } from '../stage.ts';
import { paintBrackets } from './regions.ts';
import { CLEARANCE, smoothed, toward } from './strokes.ts';

/** It is broader than the player's own plan, and in its side's colour, so that both can be read. */
export function intentDrawing({ side, path, target }: Intent): Drawing {
  const colour = blended(SIDE_COLOURS[side], COLOURS.bright, 0.25);
  return {
    extent: target ? [...path, target] : path,
    paint(pen) {
      const [start, second] = path;
      const [before, end] = [path.at(-2), path.at(-1)];
      if (!start || !end) return;
      if (second && before) {
        const line = [toward(start, second, 0.4), ...path.slice(1, -1), toward(end, before, 0.48)];
        casedLine(pen, oval(start.x, start.y, 0.4), colour, 0.035, [0.1, 0.11]);
        casedLine(pen, smoothed(line), colour, 0.12);
      }
      const frame = slab(end.x, end.y, 0.96, 0.96, 0.12);
      fill(pen, frame, faded(colour, 0.16));
      casedLine(pen, frame, colour, 0.06);
      if (!target || same(target, end)) return;
      arrow(
        pen,
        toward(end, target, CLEARANCE),
        toward(target, end, CLEARANCE),
        colour,
        [0.16, 0.16],
      );
      paintBrackets(pen, target, 0.58, colour, 0.07);
    },
  };
}
