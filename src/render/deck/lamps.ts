import { isDark } from '../../grid/board.ts';
import { plus, SIDES, type Vector } from '../../grid/square.ts';
import { ORIGIN } from '../geometry.ts';
import { faded } from '../palette.ts';
import { SCREEN_GREEN } from './console.ts';
import { pilotLight } from './fittings.ts';
import { hash } from './noise.ts';
import { isOutcrop } from './outcrop.ts';
import { fillBox, glow, pool, toned, turned } from './strokes.ts';
import { angleToward, beside, isRoom, type Spot } from './survey.ts';

export interface Lamp {
  readonly colour: string;
  readonly strength: number;
  /** One to so many squares of wall. */
  readonly spacing: number;
  readonly width: number;
  /** The share that never light, even with the power on. */
  readonly broken?: number;
}

/** All that a dead lamp shows. */
const EMERGENCY_RED = '#ff4a3a';

/** In squares from the wall's face. Any further would pass `DECK_SPILL`. */
const THROW = 2;

function lampSides(spot: Spot, { spacing }: Lamp): Vector[] {
  if (spot.terrain !== 'wall' || isOutcrop(spot)) return [];
  return SIDES.filter((side) => {
    const along = side.x === 0 ? spot.square.x : spot.square.y;
    // Facing walls are out of step, so that a corridor is lit from each side in turn.
    const phase = side.x + side.y > 0 ? 2 : 0;
    return along % spacing === phase && isRoom(beside(spot, side));
  });
}

function isLit({ board, square }: Spot, side: Vector): boolean {
  return !isDark(board, plus(square, side));
}

function isBroken({ square }: Spot, { broken = 0 }: Lamp): boolean {
  return hash(square, 25) < broken;
}

/** Light on the floor. Dodging brightens the plates' own detail, where plain paint would fog it. */
export function paintLightPools(spot: Spot, lamp: Lamp): void {
  const { pen } = spot;
  const { colour, strength } = lamp;
  pen.globalCompositeOperation = 'color-dodge';
  if (spot.terrain === 'console') glow(pen, SCREEN_GREEN, 0.75, ORIGIN, 1.3);
  if (isBroken(spot, lamp)) return;
  for (const side of lampSides(spot, lamp).filter((each) => isLit(spot, each))) {
    turned(pen, angleToward(side), () => {
      pen.translate(0, -0.5);
      pen.scale(0.8, 1);
      const ink = pen.createRadialGradient(0, -0.1, 0, 0, -0.3, THROW - 0.3);
      for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
        ink.addColorStop(share, toned(colour, strength * (1 - share) ** 1.5));
      }
      fillBox(pen, ink, [0, -THROW / 2, THROW * 2, THROW]);
    });
  }
}

export function paintLamps(spot: Spot, lamp: Lamp): void {
  const { pen } = spot;
  const { colour, width } = lamp;
  for (const side of lampSides(spot, lamp)) {
    turned(pen, angleToward(side), () => {
      pen.translate(0, -0.46);
      fillBox(pen, '#161c24', [0, 0.015, width + 0.1, 0.11], 0.02);
      if (isBroken(spot, lamp)) {
        fillBox(pen, '#4d565c', [-width * 0.3, 0, width * 0.4, 0.055]);
        fillBox(pen, '#39424d', [width * 0.4, 0, width * 0.2, 0.055]);
        return;
      }
      if (!isLit(spot, side)) {
        fillBox(pen, '#39424d', [0, 0, width, 0.055], 0.025);
        pilotLight(pen, EMERGENCY_RED, 0, 0, 0.04);
        return;
      }
      fillBox(pen, faded(colour, 0.95), [0, 0, width, 0.055], 0.025);
      pen.scale(width + 0.4, 0.5);
      fillBox(pen, pool(pen, colour, 0.4, 0.7), [0, 0, 1.4, 1.4]);
    });
  }
}
