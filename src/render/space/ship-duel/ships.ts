import type { Side } from '../../../battle/state.ts';
import { clamp } from '../../../numbers/range.ts';
import { BURNS, isOpening } from '../../../space/ship-duel/helm.ts';
import {
  type Duel,
  quartersLost,
  type Ship,
  screenOf,
  towardEnemy,
} from '../../../space/ship-duel/state.ts';
import { ahead, easeInOut, easeOut, mix, swell } from '../../geometry.ts';
import { halo } from '../../motion/props.ts';
import { SIDE_COLOURS } from '../../palette.ts';
import type { Canvas } from './chart.ts';
import { DESIGNS } from './designs.ts';
import { hullSprite, WOUNDS, wreckSprite } from './hulls.ts';
import { GUARD, PLUME, SCREEN } from './props.ts';
import { TIMES } from './timing.ts';

export interface Pose {
  readonly place: number;
  /** From the lane's direction. */
  readonly heading: number;
  /** The share of full thrust that its drive is making. */
  readonly flame: number;
}

function headingAlong(way: number): number {
  return way > 0 ? 0 : Math.PI;
}

/** A ship that opened the range stays turned away until its next burn. */
export function restingPose(duel: Duel, side: Side): Pose {
  const { place, burn } = duel.ships[side];
  return {
    place,
    heading: headingAlong(towardEnemy(duel, side) * (isOpening(burn) ? -1 : 1)),
    flame: 0,
  };
}

/** It turns to its burn, burns, and turns again if the ships have passed. */
export function burningPose(before: Duel, after: Duel, side: Side, time: number): Pose {
  const [from, to] = [restingPose(before, side), restingPose(after, side)];
  const burning = headingAlong(
    to.place === from.place ? towardEnemy(before, side) : to.place - from.place,
  );
  const stage = (start: number, length: number): number => clamp((time - start) / length, 0, 1);
  const moved = stage(TIMES.turn, TIMES.burn);
  const turned = mix(from.heading, burning, easeInOut(stage(0, TIMES.turn)));
  return {
    place: mix(from.place, to.place, easeInOut(moved)),
    heading: mix(turned, to.heading, easeInOut(stage(TIMES.burn, TIMES.turn))),
    flame: Math.abs(BURNS[after.ships[side].burn].share) * Math.min(1, 2 * swell(moved)),
  };
}

/** `broken` runs from 0 to 1 as a destroyed ship comes apart. */
export function drawShip(
  { stamp, layout }: Canvas,
  ship: Ship,
  side: Side,
  pose: Pose,
  broken: number,
): void {
  const { shipClass } = ship.sheet;
  const { half, nozzles } = DESIGNS[shipClass];
  const { scale } = layout;
  const [at, angle] = [layout.berth(pose.place, side), layout.angle + pose.heading];
  if (ship.fate === 'destroyed') {
    const apart = easeOut(broken);
    for (const end of [-1, 1]) {
      const drifted = ahead(at, angle, end * apart * 0.4, end * apart * 0.12);
      stamp(wreckSprite(shipClass, side, end), {
        at: drifted,
        angle: angle + apart * (0.1 + end * 0.3),
        scale,
      });
    }
    return;
  }
  stamp(halo(SIDE_COLOURS[side]), {
    at,
    angle,
    stretch: half * scale * 3.2,
    scale: scale * 2,
    alpha: 0.13,
  });
  for (const across of nozzles) {
    const nozzle = ahead(at, angle, -half * scale, across * scale);
    const stretch = scale * (ship.failed.includes('drive') ? 0 : 0.2 + pose.flame * 1.9);
    stamp(PLUME, {
      at: nozzle,
      angle,
      stretch,
      scale: scale * (0.7 + pose.flame * 0.4),
      alpha: stretch * 3,
      shines: true,
    });
  }
  const quarters = quartersLost(ship);
  stamp(hullSprite(shipClass, side, quarters), { at, angle, scale });
  for (const { x, y } of WOUNDS.slice(0, quarters))
    stamp(halo('#ff6a2e'), {
      at: ahead(at, angle, x * half * scale, y * half * scale),
      scale: 0.5 * scale,
      alpha: 0.45,
      shines: true,
    });
  if (screenOf(ship) > 0 && ship.fate === 'fighting')
    stamp(SCREEN, { at, angle, scale: half * scale, alpha: 0.35, shines: true });
  if (ship.isGuarding && ship.fate === 'fighting') stamp(GUARD, { at, angle, scale: half * scale });
}
