import { ORIGIN } from '../geometry.ts';
import { faded } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { slab } from './fittings.ts';
import { hash, hashes, pick } from './noise.ts';
import {
  disc,
  fillBox,
  glow,
  gradient,
  lines,
  ring,
  type Segment,
  spread,
  strokeBox,
  turned,
} from './strokes.ts';
import { angleToward, type Spot, wallSide } from './survey.ts';

export const SCREEN_GREEN = '#5fd8cc';

/** Paints on a screen about half a square wide and a quarter high. */
type Display = (pen: Pen, between: (low: number, high: number) => number) => void;

const listing: Display = (pen, between) => {
  const rows = spread(-0.08, 0.08, 3).map((y): Segment => [-0.22, y, between(-0.05, 0.22), y]);
  lines(pen, SCREEN_GREEN, 0.035, rows);
};

const chart: Display = (pen, between) => {
  for (const x of spread(-0.2, 0.2, 6)) {
    const height = between(0.05, 0.22);
    fillBox(pen, SCREEN_GREEN, [x, 0.11 - height / 2, 0.05, height]);
  }
};

const orbit: Display = (pen, between) => {
  ring(pen, SCREEN_GREEN, 0.022, { x: -0.12, y: 0 }, 0.1);
  disc(pen, SCREEN_GREEN, -0.12, 0, 0.04);
  const rows = spread(-0.08, 0.08, 3).map((y): Segment => [0.05, y, between(0.12, 0.24), y]);
  lines(pen, SCREEN_GREEN, 0.03, rows);
};

/** A desk with a lit screen, its back to the wall if it has one. */
export function paintConsole(spot: Spot, desk: string): void {
  const { pen, square } = spot;
  const back = wallSide(spot);
  const between = hashes(square, 50);
  turned(pen, back ? angleToward(back) : 0, () => {
    slab(pen, desk, [0, 0, 0.78, 0.66], 0.08);
    fillBox(pen, '#141b22', [0, 0.21, 0.62, 0.14], 0.02);
    for (const x of spread(-0.25, 0.25, 7)) {
      for (const y of [0.18, 0.24]) {
        fillBox(pen, between(0, 1) < 0.12 ? '#d9a856' : '#788897', [x, y, 0.058, 0.038]);
      }
    }
    pen.translate(0, -0.09);
    const glass = gradient(pen, [0, -0.18, 0, 0.18], ['#124a4c', '#08242a']);
    fillBox(pen, glass, [0, 0, 0.62, 0.36], 0.03);
    strokeBox(pen, faded(SCREEN_GREEN, 0.55), 0.016, [0, 0, 0.62, 0.36], 0.03);
    pick([listing, chart, orbit], hash(square, 51))(pen, between);
    glow(pen, SCREEN_GREEN, 0.25, ORIGIN, 0.55);
  });
}
