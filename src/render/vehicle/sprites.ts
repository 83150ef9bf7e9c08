import type { Side } from '../../battle/state.ts';
import { CHASSIS } from '../../roster/vehicles.ts';
import { paintAs } from '../figure/shading.ts';
import type { FigureLook } from '../figure/skeleton.ts';
import { type Sprite, squareSprite } from '../sprite.ts';
import { type Crewed, VEHICLE_SIZE } from './hulls.ts';
import { paintMounts } from './mounts.ts';
import { paintFront, paintSeats } from './signs.ts';
import { paintDamage, paintWreckage } from './wreck.ts';

export const FRONT = squareSprite('front', 2, paintFront);

export const WRECKAGE = squareSprite('wreckage', 1.9, paintWreckage);

export function damageSprite(isDestroyed: boolean): Sprite {
  return squareSprite(`damage ${isDestroyed}`, 1.2, (pen) => paintDamage(pen, isDestroyed));
}

export function mountsSprite(look: FigureLook, vehicle: Crewed): Sprite {
  return squareSprite(`mounts ${JSON.stringify([look.side, look.pose, vehicle])}`, 2, (pen) =>
    paintAs(pen, look, VEHICLE_SIZE, (painter) => paintMounts(painter, vehicle)),
  );
}

export function seatsSprite(side: Side, { kind, crew }: Crewed): Sprite {
  const { seats } = CHASSIS[kind];
  return squareSprite(`seats ${[side, seats, crew].join()}`, 0.9, (pen) =>
    paintSeats(pen, side, seats, crew),
  );
}
