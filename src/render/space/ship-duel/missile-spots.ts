import { otherSide, type Side } from '../../../battle/state.ts';
import type { DuelEventOf } from '../../../space/ship-duel/events.ts';
import { type Duel, type Missile, towardEnemy } from '../../../space/ship-duel/state.ts';
import { bearing } from '../../geometry.ts';
import type { Canvas } from './chart.ts';
import { shipSpot } from './gunfire.ts';
import { OUT } from './layout.ts';
import { missileSprite } from './props.ts';
import type { Spot } from './show.ts';

/** A missile waits by its ship until it flies, and then crosses to its target's side of the lane. */
export function missileSpot(duel: Duel, missile: Missile): Spot {
  const { id, side, place } = missile;
  const isNew = place === duel.ships[side].place;
  const [along, across] = isNew
    ? [towardEnemy(duel, side) * 1.2, OUT.ship - 0.9]
    : [0, -OUT.ship + 0.55];
  return (layout) =>
    layout.at(place + along / layout.unit, side, across - (id % 4) * 0.3 * (isNew ? -0.6 : 1));
}

export function salvoSpot(duel: Duel, side: Side, place: number): Spot {
  return (layout) => {
    const along = (towardEnemy(duel, side) * (1.9 + (place % 2) * 0.45)) / layout.unit;
    return layout.at(duel.ships[side].place + along, side, OUT.ship - 0.55 + place * 0.22);
  };
}

export const SALVO_SCALE = 0.7;

export function drawMissile({ stamp, layout }: Canvas, duel: Duel, missile: Missile): void {
  const at = missileSpot(duel, missile)(layout);
  const angle = bearing(at, shipSpot(duel, otherSide(missile.side))(layout));
  stamp(missileSprite(missile.side, missile.isScreened), { at, angle });
}

/** The missiles of a salvo, between their launch and their run. */
export function drawSalvo(
  { stamp, layout }: Canvas,
  duel: Duel,
  { side, onTarget }: DuelEventOf<'salvoLaunched'>,
): void {
  for (let place = 0; place < onTarget; place++) {
    const at = salvoSpot(duel, side, place)(layout);
    const angle = bearing(at, shipSpot(duel, otherSide(side))(layout));
    stamp(missileSprite(side, false), { at, angle, scale: SALVO_SCALE });
  }
}
