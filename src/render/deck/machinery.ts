import { BOTH_WAYS, ORIGIN, QUARTER_TURN } from '../geometry.ts';
import { type Pen, placed } from '../pen.ts';
import { bolts, louvres, pilotLight, pipes, slab } from './fittings.ts';
import { hash, pick } from './noise.ts';
import { black, disc, fillBox, gradient, lines, ring, spread, toned, turned } from './strokes.ts';
import { beside, EAST, SOUTH, type Spot } from './survey.ts';

export type Machine = (pen: Pen, metal: string) => void;

export const tanks: Machine = (pen, metal) => {
  for (const y of [-0.2, 0.2]) {
    const shades = [0.75, 1.4, 1, 0.5].map((brightness) => toned(metal, brightness));
    fillBox(pen, black(0.6), [0.015, y + 0.02, 0.86, 0.37], 0.18);
    fillBox(pen, gradient(pen, [0, y - 0.17, 0, y + 0.17], shades), [0, y, 0.82, 0.33], 0.16);
  }
  for (const side of BOTH_WAYS) fillBox(pen, black(0.45), [side * 0.2, 0, 0.045, 0.76]);
};

export const fan: Machine = (pen, metal) => {
  slab(pen, metal, [0, 0, 0.78, 0.78], 0.06);
  disc(pen, black(0.8), 0, 0, 0.31);
  for (const angle of spread(0, Math.PI * 1.75, 8)) {
    turned(pen, angle, () => lines(pen, toned(metal, 0.85), 0.08, [[0.04, 0.04, 0.27, -0.07]]));
  }
  disc(pen, toned(metal, 1.25), 0, 0, 0.08);
  bolts(pen, [0, 0, 0.62, 0.62], 0.03);
};

export const cabinets: Machine = (pen, metal) => {
  slab(pen, metal, [-0.17, 0, 0.46, 0.76]);
  louvres(pen, [-0.17, 0, 0.32, 0.6], 7);
  slab(pen, metal, [0.27, -0.2, 0.26, 0.36]);
  slab(pen, metal, [0.27, 0.22, 0.26, 0.32]);
  pilotLight(pen, '#d9a856', 0.27, -0.27, 0.014);
};

export const manifold: Machine = (pen, metal) => {
  const runs = spread(-0.27, 0.27, 4).map((y) => [-0.4, y, 0.4, y] as const);
  pipes(pen, metal, 0.11, runs);
  for (const side of BOTH_WAYS) slab(pen, metal, [side * 0.36, 0, 0.12, 0.76]);
};

export const dish: Machine = (pen, metal) => {
  disc(pen, black(0.45), 0.07, 0.07, 0.4);
  const bowl = gradient(pen, [-0.3, -0.3, 0.3, 0.3], [toned(metal, 0.7), toned(metal, 1.5)]);
  disc(pen, bowl, 0, 0, 0.4);
  ring(pen, toned(metal, 1.5), 0.025, ORIGIN, 0.39);
  ring(pen, black(0.2), 0.012, ORIGIN, 0.23);
  for (const angle of [0.4, 2.5, 4.6]) {
    turned(pen, angle, () => lines(pen, black(0.6), 0.022, [[0, 0, 0.38, 0]]));
  }
  disc(pen, toned(metal, 1.7), 0, 0, 0.055);
};

export const solarPanel: Machine = (pen, metal) => {
  slab(pen, metal, [0, 0, 0.86, 0.8]);
  for (const y of spread(-0.24, 0.24, 3)) {
    for (const x of spread(-0.3, 0.3, 4)) fillBox(pen, '#222f4a', [x, y, 0.18, 0.22]);
  }
};

export interface Plant {
  readonly metal: string;
  readonly machines: readonly [Machine, ...Machine[]];
}

/** Fills thick walls: one machine stands on each corner where four squares of wall meet. */
export function paintMachinery(spot: Spot, { metal, machines }: Plant): void {
  const { pen, square } = spot;
  const block = [ORIGIN, EAST, SOUTH, { x: 1, y: 1 }];
  if (!block.every((offset) => beside(spot, offset) === 'wall')) return;
  placed(pen, { x: 0.5, y: 0.5 }, 0, () => {
    // Mirroring about the diagonal turns a machine and keeps its lit side toward the light.
    if (hash(square, 23) < 0.5) {
      pen.rotate(QUARTER_TURN);
      pen.scale(1, -1);
    }
    pick(machines, hash(square, 22))(pen, metal);
  });
}
