import type { Point } from '../../grid/square.ts';
import type { SkyId } from '../../scenario/look.ts';
import { ahead, ORIGIN } from '../geometry.ts';
import { type Pen, placed } from '../pen.ts';
import { type Globe, type Planet, paintGlobe } from './planet.ts';
import { paintSaturn } from './saturn.ts';
import { glow, spread } from './strokes.ts';

/** The worlds in a sky. A setting's `seed` varies the angle that they are seen from. */
export type Vista = (pen: Pen, size: Point, seed: number, detail: number) => void;

const SUN = { x: -0.78, y: -0.5, z: 0.37 };

// biome-ignore format: a colour is one word
const TITAN: Planet = {
  ground: [[128, 80, 26], [150, 98, 34], [164, 114, 44]],
  cloud: [176, 128, 58], overcast: 0.1, air: [150, 160, 190], banding: 6, sun: SUN,
};

// biome-ignore format: a colour is one word
const ICY_MOON: Planet = {
  ground: [[128, 150, 170], [158, 176, 190], [184, 196, 205]],
  cloud: [0, 0, 0], overcast: 0, air: [158, 176, 190], isAirless: true, banding: 1, sun: SUN,
};

function saturnAt(share: Point, radius: number): Vista {
  return (pen, size, seed, detail) => {
    const centre = { x: share.x * size.x, y: share.y * size.y };
    const [roll, opening] = [-0.5 + ((seed * 0.37) % 1) * 0.3, 0.2 + ((seed * 0.61) % 1) * 0.18];
    paintSaturn(pen, size, { centre, radius, roll, opening }, detail);
  };
}

/** The geysers of Enceladus, lit against the dark. */
function paintPlumes(pen: Pen, { centre, radius }: Globe): void {
  for (const [index, angle] of spread(-2.15, -1.5, 7).entries()) {
    placed(pen, ahead(centre, angle, radius), angle + (index - 3) * 0.05, () => {
      pen.scale(1, 0.13);
      glow(pen, '#b4d6f0', 0.5, ORIGIN, 0.12 + ((index * 0.43) % 1) * 0.14);
    });
  }
}

function moonBelow(planet: Planet, saturn: Vista, behind?: typeof paintPlumes): Vista {
  return (pen, size, seed, detail) => {
    const globe = { planet, centre: { x: size.x - 0.12, y: size.y + 0.24 }, radius: 0.54 };
    saturn(pen, size, seed, detail);
    behind?.(pen, globe);
    paintGlobe(pen, size, globe, detail);
  };
}

/** The skies that a map may name, and two that only menus show. */
export type VistaId = SkyId | 'tethys' | 'empty';

/** Each keeps to the right of the picture, where a battle's panels leave the sky showing. */
export const VISTAS: Readonly<Record<VistaId, Vista>> = {
  saturn: saturnAt({ x: 0.85, y: 0.46 }, 0.23),
  titan: moonBelow(TITAN, saturnAt({ x: 0.87, y: 0.35 }, 0.06)),
  enceladus: moonBelow(ICY_MOON, saturnAt({ x: 0.86, y: 0.3 }, 0.14), paintPlumes),
  tethys: moonBelow(ICY_MOON, saturnAt({ x: 0.86, y: 0.3 }, 0.12)),
  empty: () => undefined,
};

/** Saturn as it stands over the horizon of a moon. */
export const SATURN_RISEN: Vista = saturnAt({ x: 0.8, y: 0.25 }, 0.21);
