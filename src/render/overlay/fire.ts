import type { Board } from '../../grid/board.ts';
import { type Square, same } from '../../grid/square.ts';
import type { Cover } from '../../grid/terrain.ts';
import { aimPoint, leansBetween } from '../lean.ts';
import { COLOURS, faded } from '../palette.ts';
import {
  casedLine,
  casedShape,
  fill,
  oval,
  type Pen,
  placed,
  polyline,
  slab,
  stroke,
  zigzag,
} from '../pen.ts';
import type { Drawing } from '../sprite.ts';
import type { Overlay, Ray } from '../stage.ts';
import { paintBrackets } from './regions.ts';
import { CLEARANCE, paintWarning, toward } from './strokes.ts';

type SightLine = NonNullable<Overlay['sightLines']>[number];

const SHIELD =
  'M0 -.2 Q.08 -.14 .165 -.14 V.01 Q.165 .14 0 .21 Q-.165 .14 -.165 .01 V-.14 Q-.08 -.14 0 -.2Z';
const HARD_COVER = '#cfe6f7';
const SHIELD_DISTANCE = 0.62;

/** A line from one soldier to another, by way of the squares that they lean into. */
function bentLine(start: Square, leans: readonly Square[], end: Square, gap = CLEARANCE): Path2D {
  return polyline([
    toward(start, leans[0] ?? end, CLEARANCE),
    ...leans,
    toward(end, leans.at(-1) ?? start, gap),
  ]);
}

function bendsOf(start: Square, ways: readonly Square[], end: Square): Square[] {
  return ways.filter((way) => !same(way, start) && !same(way, end));
}

export function shotDrawing(shot: NonNullable<Overlay['shot']>, board: Board): Drawing {
  const { shooter, from, to } = shot;
  const leans = bendsOf(shooter, [from, aimPoint(board, from, to)], to);
  return {
    extent: [shooter, ...leans, to],
    paint(pen) {
      casedLine(pen, bentLine(shooter, leans, to), COLOURS.bright, 0.035, [0.16, 0.14]);
      for (const { x, y } of leans) casedShape(pen, oval(x, y, 0.07), COLOURS.bright);
      paintBrackets(pen, to, 0.58, COLOURS.bright, 0.055);
    },
  };
}

/** A line of sight, with a ring on each square that is leant into. */
export function rayDrawing({ squares, style }: Ray): Drawing {
  return {
    extent: squares,
    paint(pen) {
      const [start, ...leans] = squares;
      const end = leans.pop();
      if (!start || !end) return;
      const line = bentLine(start, leans, end);
      if (style === 'bold') casedLine(pen, line, COLOURS.bright, 0.06);
      else if (style === 'faint') stroke(pen, line, faded(COLOURS.bright, 0.6), 0.03);
      else casedLine(pen, line, COLOURS.danger, 0.04, [0.08, 0.16]);
      for (const { x, y } of leans) {
        casedShape(pen, oval(x, y, 0.09), COLOURS.suppression);
        casedLine(pen, oval(x, y, 0.28), COLOURS.suppression, 0.035, [0.1, 0.1]);
      }
    },
  };
}

export function sightLineDrawing({ enemy, to, cover }: SightLine, board: Board): Drawing {
  const leans = bendsOf(enemy, leansBetween(board, enemy, to), to);
  return {
    extent: [enemy, ...leans, to],
    paint(pen) {
      const line = bentLine(enemy, leans, to, SHIELD_DISTANCE);
      if (cover) stroke(pen, line, faded(colourOf(cover), 0.55), 0.028, [0.07, 0.09]);
      else casedLine(pen, line, faded(COLOURS.danger, 0.9), 0.032);
    },
  };
}

/** The cover against one enemy, on the side of the square that faces him. */
export function shieldDrawing({ enemy, to, cover }: SightLine): Drawing {
  return {
    extent: [to],
    paint(pen) {
      placed(pen, toward(to, enemy, SHIELD_DISTANCE), 0, () =>
        cover ? paintShield(pen, cover) : paintWarning(pen),
      );
    },
  };
}

function colourOf(cover: Cover): string {
  return cover.soft ? COLOURS.softCover : HARD_COVER;
}

function paintShield(pen: Pen, cover: Cover): void {
  const shield = new Path2D(SHIELD);
  const colour = colourOf(cover);
  casedShape(pen, shield, COLOURS.ink);
  pen.save();
  pen.clip(shield);
  fill(pen, cover.extent === 'full' ? shield : slab(-0.1, 0, 0.2, 0.5), colour);
  if (cover.soft) {
    for (const y of [-0.2, -0.08, 0.04, 0.16]) {
      stroke(pen, zigzag([-0.2, y + 0.2], [0.2, y - 0.2]), COLOURS.ink, 0.035);
    }
  }
  pen.restore();
  stroke(pen, shield, colour, 0.03);
}
