import type { Dropped } from '../../battle/figure.ts';
import type { Side } from '../../battle/state.ts';
import { clamp } from '../../numbers/range.ts';
import type { BladeId } from '../../roster/kit.ts';
import { COLOURS } from '../palette.ts';
import { arrow, fill, slab } from '../pen.ts';
import { type Sprite, squareSprite } from '../sprite.ts';
import { paintHull, VEHICLE_SIZE } from '../vehicle/hulls.ts';
import { type Badges, paintBadges } from './badges.ts';
import { type BaseState, paintBase, paintMarker, paintOrbit, paintSwitch } from './bases.ts';
import { GUNS, lengthOf } from './guns.ts';
import { BLADES, paintArm } from './paint-arm.ts';
import { paintFigure } from './paint-figure.ts';
import { paintAs } from './shading.ts';
import type { FigureLook } from './skeleton.ts';

const STRIDE_FRAMES = 2;

function keyOf(look: FigureLook): string {
  const { side, hero, weapon, armour, pose, floating, mods, blade, pack, vehicle } = look;
  return JSON.stringify([side, hero, weapon, armour, pose, floating, mods, blade, pack, vehicle]);
}

/** A vehicle is its hull alone, since its guns turn by themselves. */
export function figureSprite(look: FigureLook, stride: number): Sprite {
  const frame = Math.round(stride * STRIDE_FRAMES) / STRIDE_FRAMES;
  return {
    key: `figure ${keyOf(look)} ${frame} ${look.name}`,
    width: 2.9,
    height: 1.6,
    paint(pen) {
      const { vehicle } = look;
      if (vehicle)
        paintAs(pen, look, VEHICLE_SIZE, (painter) => paintHull(painter, vehicle, frame));
      else paintFigure(pen, look, 1, frame);
    },
  };
}

export function shadowSprite(look: FigureLook): Sprite {
  const figure = figureSprite(look, 0);
  return {
    ...figure,
    key: `shadow ${keyOf(look)}`,
    paint(pen) {
      figure.paint(pen);
      pen.globalCompositeOperation = 'source-in';
      fill(pen, slab(0, 0, figure.width, figure.height), '#000000');
    },
  };
}

export function baseSprite(side: Side, state: BaseState): Sprite {
  return squareSprite(`base ${side} ${state}`, state === 'active' ? 2 : 1.3, (pen) =>
    paintBase(pen, side, state),
  );
}

/** A weapon with nobody holding it, centred on the origin. */
export function weaponSprite(item: Dropped['item']): Sprite {
  const arm = isBlade(item) ? { weapon: null, blade: item } : { weapon: item };
  const length = isBlade(item) ? BLADES[item].length : lengthOf(GUNS[item]);
  return squareSprite(`weapon ${item}`, 1.5, (pen) =>
    paintAs(pen, { side: 0, armour: 'none', pose: 'standing' }, 1.1, (painter) => {
      pen.translate(-length * 0.38, 0);
      paintArm(painter, arm);
    }),
  );
}

function isBlade(item: string): item is BladeId {
  return Object.hasOwn(BLADES, item);
}

export const SWITCH = squareSprite('switch', 1.2, paintSwitch);

export const ORBIT = squareSprite('orbit', 1.5, paintOrbit);

export function markerSprite(side: Side): Sprite {
  return squareSprite(`marker ${side}`, 1, (pen) => paintMarker(pen, side));
}

export function badgeSprite(badges: Badges): Sprite {
  const { hero, suppression, wound, braced, breached, pose } = badges;
  const key = `badges ${[hero, suppression, wound, braced, breached, pose].join()}`;
  return squareSprite(key, 1.7, (pen) => paintBadges(pen, badges));
}

/** An arrow that grows with a speed, in squares a turn. */
export function velocitySprite(speed: number): Sprite {
  const steps = clamp(Math.round(speed), 1, 5);
  const half = 0.14 + steps * 0.1;
  return {
    key: `velocity ${steps}`,
    width: half * 2 + 0.16,
    height: 0.4,
    paint: (pen) => arrow(pen, { x: -half, y: 0 }, { x: half, y: 0 }, COLOURS.momentum),
  };
}
