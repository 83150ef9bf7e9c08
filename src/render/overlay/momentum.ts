import { distance, same } from '../../grid/square.ts';
import { type FigureLook, paintFigure } from '../figure/index.ts';
import { angleOf } from '../geometry.ts';
import { COLOURS, faded } from '../palette.ts';
import { arrow, casedLine, createPen, fill, type Pen, placed, slab, stroke } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { Overlay } from '../stage.ts';
import { CLEARANCE, paintWarning, toward } from './strokes.ts';

const SHORTEST_ARROW = 0.5;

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
