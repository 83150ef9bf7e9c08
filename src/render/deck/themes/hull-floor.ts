import { BOTH_WAYS, ORIGIN } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { bolts, recess } from '../fittings.ts';
import { hash, hashes } from '../noise.ts';
import { blockChance, paintJoints, paintPlate, paintScuffs } from '../plating.ts';
import { black, fillBox, ring, spread, strokeBox, toned, WHOLE_SQUARE, white } from '../strokes.ts';
import type { Spot } from '../survey.ts';

function paintThermalTiles({ pen, square }: Spot): void {
  const between = hashes(square, 9);
  fillBox(pen, '#2b2f36', WHOLE_SQUARE);
  for (const y of spread(-0.372, 0.372, 4)) {
    for (const x of spread(-0.372, 0.372, 4)) {
      const replaced = between(0, 1) < 0.04;
      fillBox(pen, toned('#363b43', replaced ? 1.2 : between(0.94, 1.06)), [x, y, 0.23, 0.23]);
    }
  }
}

function paintRivets(pen: Pen): void {
  for (const side of BOTH_WAYS) {
    for (const x of spread(-0.42, 0.42, 7))
      fillBox(pen, black(0.3), [x, side * 0.42, 0.022, 0.022]);
  }
}

function paintSkin(spot: Spot): void {
  const { pen, square } = spot;
  const chance = hash(square, 10);
  paintPlate(spot, '#434952', 0.22);
  paintRivets(pen);
  if (chance < 0.05) {
    ring(pen, black(0.3), 0.016, ORIGIN, 0.24);
    ring(pen, white(0.07), 0.014, ORIGIN, 0.22);
    recess(pen, black(0.28), [0, 0, 0.16, 0.035]);
  } else if (chance < 0.13) {
    strokeBox(pen, black(0.25), 0.014, [0, 0, 0.56, 0.38], 0.04);
    bolts(pen, [0, 0, 0.46, 0.28], 0.018, 0.25);
  } else if (chance < 0.2) {
    fillBox(pen, faded('#b0705c', 0.35), [-0.22, -0.27, 0.2, 0.05]);
    fillBox(pen, white(0.14), [-0.17, -0.2, 0.3, 0.02]);
    fillBox(pen, white(0.14), [-0.21, -0.16, 0.22, 0.02]);
  }
  // The ship's frames show as a strap down every sixth joint.
  if (square.x % 6 === 0) {
    fillBox(pen, white(0.06), [-0.43, 0, 0.14, 1]);
    fillBox(pen, black(0.25), [-0.355, 0, 0.014, 1]);
  }
}

/** Riveted skin, with fields of thermal tile and a band of livery. */
export function paintHullFloor(spot: Spot): void {
  const { pen, square } = spot;
  if (blockChance(spot, 5, 3, 14) < 0.33) paintThermalTiles(spot);
  else paintSkin(spot);
  if (square.x % 18 === 8) {
    fillBox(pen, faded('#8f4a3e', 0.26), [-0.12, 0, 0.6, 1]);
    fillBox(pen, white(0.1), [0.32, 0, 0.12, 1]);
  }
  paintScuffs(spot);
  paintJoints(spot, 0.5);
}
