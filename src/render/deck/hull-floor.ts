import { SIDES } from '../../grid/square.ts';
import { faded } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { bolts, pilotLight, recess } from './fittings.ts';
import { bevel, contour, outline } from './joins.ts';
import { hash, hashes } from './noise.ts';
import { blockChance, paintJoints, paintPlate, paintScuffs } from './plating.ts';
import { deckJoins, WALL_CHAMFER } from './silhouette.ts';
import {
  BOTH_WAYS,
  black,
  fillBox,
  gradient,
  lines,
  ring,
  spread,
  strokeBox,
  toned,
  turned,
  WHOLE_SQUARE,
  white,
} from './strokes.ts';
import { angleToward, isRoom, type Spot } from './survey.ts';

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
    ring(pen, black(0.3), 0.016, { x: 0, y: 0 }, 0.24);
    ring(pen, white(0.07), 0.014, { x: 0, y: 0 }, 0.22);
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

/** Where a floor meets space it curves away to a capping strip, with running lights. */
export function paintDeckEdge(spot: Spot): void {
  const { pen, square } = spot;
  if (!isRoom(spot.terrain)) return;
  const joins = deckJoins(spot);
  const open = SIDES.filter((side) => !joins(side));
  for (const side of open) {
    turned(pen, angleToward(side), () => {
      const curve = gradient(pen, [0, -0.5, 0, 0.3], [black(0.4), black(0.12), black(0)]);
      fillBox(pen, curve, WHOLE_SQUARE);
    });
  }
  pen.lineCap = 'square';
  lines(pen, black(0.6), 0.03, contour(joins, 0.135, 0.07));
  lines(pen, '#69727e', 0.115, contour(joins, 0.06, 0.1));
  bevel(pen, outline(joins, 0.001, WALL_CHAMFER), outline(joins, 0.06, 0.1), 1);
  if ((square.x + square.y) % 3 !== 0) return;
  for (const { x, y } of open) {
    // Red to port and green to starboard, with the bow to the right.
    const colour = y === 0 ? '#dfeaff' : y < 0 ? '#e8695c' : '#7fd6b4';
    pilotLight(pen, colour, x * 0.42, y * 0.42, 0.028);
  }
}
