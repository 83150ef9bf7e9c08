import type { Point, Square } from '../../grid/square.ts';
import { between } from '../geometry.ts';
import { COLOURS, faded } from '../palette.ts';
import { casedLine, fill, oval, type Pen, placed, slab, stroke, zigzag } from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { Overlay, Wash } from '../stage.ts';
import { outline } from './outline.ts';

type Reach = NonNullable<Overlay['reach']>;

const CORNER_RADIUS = 0.13;
const ON_FOOT = '#a5dcff';

/** The rounded outline of a set of squares. */
export function regionPath(squares: readonly Square[], inset: number): Path2D {
  const path = new Path2D();
  for (const loop of outline(squares, inset)) {
    loop.forEach((corner, index) => {
      const next = loop[(index + 1) % loop.length] ?? corner;
      const start = between(loop.at(-1) ?? corner, corner, 0.5);
      if (index === 0) path.moveTo(start.x, start.y);
      path.arcTo(corner.x, corner.y, next.x, next.y, CORNER_RADIUS);
    });
    path.closePath();
  }
  return path;
}

/** Rules diagonal lines across squares, inside the path round them. */
function hatch(pen: Pen, path: Path2D, squares: readonly Point[], colour: string): void {
  const lines = new Path2D();
  for (const { x, y } of squares) {
    for (const offset of [-0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75]) {
      const [early, late] = [Math.max(-0.5, offset - 0.5), Math.min(0.5, offset + 0.5)];
      lines.addPath(zigzag([x + early, y + late], [x + late, y + early]));
    }
  }
  pen.save();
  pen.clip(path);
  stroke(pen, lines, colour, 0.03);
  pen.restore();
}

export function objectiveDrawing(squares: readonly Square[]): Drawing {
  return {
    extent: squares,
    paint(pen) {
      const path = regionPath(squares, 0.06);
      fill(pen, path, faded(COLOURS.objective, 0.09));
      casedLine(pen, path, COLOURS.objective, 0.04, [0.2, 0.14]);
    },
  };
}

/** Each way of getting there has a pattern as well as a colour: plain, dotted or hatched. */
export function reachDrawing(reach: Reach, standingOn: readonly Square[]): Drawing {
  const reachedBy = (way: Reach[number]['by']): Square[] =>
    reach.filter(({ by }) => by === way).map(({ at }) => at);
  return {
    extent: reach.map(({ at }) => at),
    paint(pen) {
      const region = (squares: readonly Square[], colour: string, dash: number[]): Path2D => {
        const path = regionPath(squares, 0.05);
        fill(pen, path, faded(colour, 0.12));
        pen.save();
        pen.clip(path);
        stroke(pen, path, faded(colour, 0.16), 0.3);
        pen.restore();
        casedLine(pen, path, colour, 0.04, dash);
        return path;
      };
      region([...reachedBy('foot'), ...standingOn], ON_FOOT, []);
      const pushed = reachedBy('push');
      region(pushed, COLOURS.momentum, []);
      for (const { x, y } of pushed) fill(pen, oval(x, y, 0.045), faded(COLOURS.momentum, 0.85));
      const rolled = reachedBy('roll');
      const chancy = region(rolled, COLOURS.suppression, [0.08, 0.09]);
      hatch(pen, chancy, rolled, faded(COLOURS.suppression, 0.11));
    },
  };
}

export function blastDrawing(squares: readonly Square[]): Drawing {
  return {
    extent: squares,
    paint(pen) {
      const path = regionPath(squares, 0.04);
      fill(pen, path, faded(COLOURS.danger, 0.2));
      hatch(pen, path, squares, faded(COLOURS.danger, 0.3));
      casedLine(pen, path, COLOURS.danger, 0.04);
    },
  };
}

/** The squares that a switch would change, in the colour of its sign. */
export function areaDrawing(squares: readonly Square[]): Drawing {
  return {
    extent: squares,
    paint(pen) {
      const path = regionPath(squares, 0.04);
      fill(pen, path, faded(COLOURS.torch, 0.07));
      hatch(pen, path, squares, faded(COLOURS.torch, 0.08));
      casedLine(pen, path, COLOURS.torch, 0.04, [0.3, 0.12, 0.02, 0.12]);
    },
  };
}

export function washDrawing({ squares, colour, hatched, heat }: Wash): Drawing {
  return {
    extent: squares,
    paint(pen) {
      const path = regionPath(squares, 0.04);
      fill(pen, path, faded(colour, 0.15 + 0.7 * (heat ?? 0)));
      if (hatched) hatch(pen, path, squares, faded(colour, 0.24));
      if (heat === undefined) stroke(pen, path, faded(colour, 0.75), 0.03);
    },
  };
}

export function cursorDrawing(at: Square): Drawing {
  return {
    extent: [at],
    paint(pen) {
      const path = slab(at.x, at.y, 0.94, 0.94, 0.1);
      fill(pen, path, faded(COLOURS.bright, 0.08));
      stroke(pen, path, faded(COLOURS.bright, 0.75), 0.03);
    },
  };
}

export function choicesDrawing(squares: readonly Square[]): Drawing {
  return {
    extent: squares,
    paint(pen) {
      for (const at of squares) {
        fill(pen, slab(at.x, at.y, 1, 1, 0.08), faded(COLOURS.bright, 0.07));
        paintBrackets(pen, at, 0.5, faded(COLOURS.bright, 0.6), 0.03);
      }
    },
  };
}

/** Four corners round a square. */
export function paintBrackets(
  pen: Pen,
  at: Point,
  half: number,
  colour: string,
  width: number,
): void {
  const corner = zigzag([half - 0.2, half], [half, half], [half, half - 0.2]);
  for (const quarter of [0, 1, 2, 3]) {
    placed(pen, at, (quarter * Math.PI) / 2, () => casedLine(pen, corner, colour, width));
  }
}
