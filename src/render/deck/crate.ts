import { BOTH_WAYS, ORIGIN } from '../geometry.ts';
import type { Pen } from '../pen.ts';
import { bolts, hazardStripes, louvres, pilotLight, pipes, recess, slab } from './fittings.ts';
import { ALONE, bevel, outline } from './joins.ts';
import { hash, pick } from './noise.ts';
import { CRATE_INSET } from './silhouette.ts';
import {
  black,
  disc,
  fillBox,
  gradient,
  lines,
  polygon,
  ring,
  spread,
  toned,
  white,
} from './strokes.ts';
import type { Spot } from './survey.ts';

export type Lid = (pen: Pen, steel: string) => void;

export function paintCornerCaps(pen: Pen): void {
  for (const x of BOTH_WAYS) {
    for (const y of BOTH_WAYS) slab(pen, '#8f9dad', [x * 0.335, y * 0.335, 0.13, 0.13]);
  }
}

export const braced: Lid = (pen, steel) => {
  recess(pen, toned(steel, 0.6), [0, 0, 0.6, 0.6]);
  pipes(pen, steel, 0.07, [
    [-0.29, -0.29, 0.29, 0.29],
    [0.29, -0.29, -0.29, 0.29],
  ]);
  slab(pen, '#a88f4a', [0, 0, 0.17, 0.15]);
  paintCornerCaps(pen);
};

export const ribbed: Lid = (pen, steel) => {
  recess(pen, toned(steel, 0.6), [0, 0, 0.6, 0.6]);
  for (const x of spread(-0.225, 0.225, 4)) slab(pen, steel, [x, 0, 0.085, 0.55], 0.01);
  fillBox(pen, '#b4bcc2', [0.1, 0.13, 0.26, 0.16]);
  for (const x of [0.01, 0.05, 0.11, 0.14, 0.19]) fillBox(pen, black(0.7), [x, 0.13, 0.018, 0.1]);
  paintCornerCaps(pen);
};

export const latched: Lid = (pen, steel) => {
  slab(pen, steel, [0, 0, 0.58, 0.58]);
  hazardStripes(pen, [0, -0.16, 0.46, 0.1]);
  recess(pen, black(0.55), [0, 0.1, 0.28, 0.12], 0.04);
  fillBox(pen, white(0.5), [0, 0.1, 0.2, 0.03]);
  paintCornerCaps(pen);
};

export function lockers(count: number): Lid {
  const width = 0.7 / count;
  return (pen, steel) => {
    for (const x of spread(width / 2 - 0.35, 0.35 - width / 2, count)) {
      slab(pen, steel, [x, 0, width - 0.035, 0.66], 0.015);
      louvres(pen, [x, -0.18, width * 0.55, 0.17], 3);
      fillBox(pen, '#c2bfb2', [x, 0.02, width * 0.45, 0.05]);
      recess(pen, black(0.65), [x + width * 0.2, 0.19, 0.035, 0.13], 0.01);
    }
  };
}

export const avionics: Lid = (pen, steel) => {
  louvres(pen, [-0.1, 0, 0.38, 0.56], 6, 0.7);
  slab(pen, steel, [0.22, 0.1, 0.13, 0.36]);
  pilotLight(pen, '#d9a856', 0.22, -0.21);
};

export const gyroscope: Lid = (pen, steel) => {
  disc(pen, black(0.55), 0.015, 0.02, 0.27);
  const dome = gradient(pen, [-0.2, -0.2, 0.2, 0.2], [toned(steel, 1.5), toned(steel, 0.6)]);
  disc(pen, dome, 0, 0, 0.25);
  ring(pen, black(0.4), 0.016, ORIGIN, 0.15);
  lines(pen, black(0.5), 0.03, [[-0.07, 0, 0.07, 0]]);
  bolts(pen, [0, 0, 0.56, 0.56], 0.035, 0.7);
};

export interface Stock {
  readonly steels: readonly [string, ...string[]];
  readonly lids: readonly [Lid, ...Lid[]];
}

export function paintSteelBlock(pen: Pen, steel: string): void {
  const body = outline(ALONE, CRATE_INSET, 0.04);
  polygon(pen, black(0.85), outline(ALONE, CRATE_INSET - 0.022, 0.05));
  polygon(pen, steel, body);
  bevel(pen, body, outline(ALONE, CRATE_INSET + 0.05, 0.02), 1);
}

/** Hard cover: the same square steel box in every setting, under a different lid. */
export function paintCrate({ pen, square }: Spot, { steels, lids }: Stock): void {
  const steel = pick(steels, hash(square, 30));
  paintSteelBlock(pen, steel);
  pick(lids, hash(square, 31))(pen, steel);
}
