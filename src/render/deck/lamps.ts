import { isDark } from '../../grid/board.ts';
import { plus, SIDES, type Vector } from '../../grid/square.ts';
import { faded } from '../palette.ts';
import { SCREEN_GREEN } from './console.ts';
import { pilotLight } from './fittings.ts';
import { type Drawn, NEAREST } from './nearest.ts';
import { isOutcrop } from './outcrop.ts';
import { fillBox, glow, pool, toned, turned } from './strokes.ts';
import { angleToward, beside, isRoom, type Spot } from './survey.ts';

interface Lamp {
  readonly colour: string;
  readonly strength: number;
  /** One to so many squares of wall. */
  readonly spacing: number;
  readonly width: number;
}

const LAMPS: Readonly<Record<Drawn, Lamp>> = {
  cargo: { colour: '#cfe4ff', strength: 0.72, spacing: 4, width: 0.5 },
  habitat: { colour: '#ffdcae', strength: 0.62, spacing: 4, width: 0.62 },
  hull: { colour: '#ffe9c8', strength: 0.4, spacing: 5, width: 0.2 },
  surface: { colour: '#dcebff', strength: 0.5, spacing: 5, width: 0.26 },
};

/** All that a dead lamp shows. */
const EMERGENCY_RED = '#ff4a3a';

/** In squares from the wall's face. Any further would pass `DECK_SPILL`. */
const THROW = 2;

function lampSides(spot: Spot): Vector[] {
  if (spot.terrain !== 'wall' || isOutcrop(spot)) return [];
  const { spacing } = LAMPS[NEAREST[spot.setting]];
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

/** Light on the floor. Dodging brightens the plates' own detail, where plain paint would fog it. */
export function paintLightPools(spot: Spot): void {
  const { pen } = spot;
  const { colour, strength } = LAMPS[NEAREST[spot.setting]];
  pen.globalCompositeOperation = 'color-dodge';
  if (spot.terrain === 'console') glow(pen, SCREEN_GREEN, 0.75, { x: 0, y: 0 }, 1.3);
  for (const side of lampSides(spot).filter((each) => isLit(spot, each))) {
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

export function paintLamps(spot: Spot): void {
  const { pen } = spot;
  const { colour, width } = LAMPS[NEAREST[spot.setting]];
  for (const side of lampSides(spot)) {
    turned(pen, angleToward(side), () => {
      pen.translate(0, -0.46);
      fillBox(pen, '#161c24', [0, 0.015, width + 0.1, 0.11], 0.02);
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
