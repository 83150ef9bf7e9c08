import type { EventOf } from '../../battle/events.ts';
import { terrainAt } from '../../grid/board.ts';
import { distance, type Point } from '../../grid/square.ts';
import { ahead, between, easeOut, FULL_TURN, mix } from '../geometry.ts';
import { COLOURS } from '../palette.ts';
import { SCORCH } from './marks.ts';
import { fleck } from './objects.ts';
import { bits, flare, randomIn, ripple, smoke, sparks } from './particles.ts';
import { FIREBALL } from './props.ts';
import type { Script } from './script.ts';

const DOOR_TIME = 200;

function fireball(script: Script, delay: number, from: Point, to: Point, size: number): void {
  const angle = randomIn(0, FULL_TURN);
  script.effect(delay, randomIn(360, 500), (stamp, progress) => {
    const grown = easeOut(Math.min(1, progress * 1.6));
    const at = between(from, to, grown);
    const alpha = Math.min(1, (1 - progress) * 1.7);
    stamp(FIREBALL, {
      at,
      angle: angle + progress * 0.5,
      scale: size * mix(0.35, 1, grown),
      alpha,
    });
  });
}

/** A flash, a fireball, sparks, smoke and a shake. A grenade's `size` is one. */
export function burstInto(script: Script, delay: number, at: Point, size: number): void {
  smoke(script, delay + 140, {
    at,
    count: 9,
    reach: 1.3 * size,
    duration: 1100,
    scale: 1.9 * size,
  });
  fireball(script, delay, at, at, 2.8 * size);
  flare(script, delay, at, COLOURS.flame, 7 * size);
  flare(script, delay, at, '#ffffff', 2.6 * size);
  sparks(script, delay, COLOURS.flame, { at, count: 22, reach: 2.6 * size, duration: 480 });
  script.shake(delay, 320, 0.11 * size);
}

export function animateExploded(script: Script, { at, squares }: EventOf<'exploded'>): number {
  for (const square of [...squares, ...squares]) {
    // Scattered, or the flames would show the grid.
    const to = ahead(between(at, square, randomIn(0.6, 1)), randomIn(0, FULL_TURN), 0.25);
    fireball(script, distance(at, square) * randomIn(5, 45), at, to, randomIn(1.1, 2));
  }
  burstInto(script, 0, at, 1);
  ripple(script, 0, at, COLOURS.spark, [0.6, 3.6]);
  bits(script, 0, fleck('#4b4540'), { at, count: 14, reach: 2, duration: 620, scale: 1.2 });
  if (terrainAt(script.after.board, at) !== 'space') {
    script.mark(80, SCORCH, { at, angle: randomIn(0, FULL_TURN), alpha: 0.8 });
  }
  return 380;
}

/** A vehicle's end. One that is destroyed goes up twice, as its stores catch. */
export function blowUp(script: Script, at: Point, isDestroyed: boolean): number {
  const size = isDestroyed ? 1.1 : 0.55;
  burstInto(script, 0, at, size);
  if (isDestroyed) burstInto(script, 170, ahead(at, randomIn(0, FULL_TURN), 0.35), 0.7);
  ripple(script, 0, at, COLOURS.spark, [0.6, 3.6 * size]);
  bits(script, 0, fleck(COLOURS.smoke), {
    at,
    count: 16,
    reach: 2.4 * size,
    duration: 700,
    scale: 1.8,
  });
  for (const delay of [400, 700, 1000]) {
    smoke(script, delay, { at, fan: [-1, 0.4], count: 3, reach: 1.4, duration: 1200, scale: 1.3 });
  }
  return isDestroyed ? 560 : 380;
}

export function animateTerrain(script: Script, { at, terrain }: EventOf<'terrainChanged'>): number {
  if (terrain === 'door' || terrain === 'open-door') {
    script.slideDoor(at, DOOR_TIME);
    return DOOR_TIME * 0.8;
  }
  // A vehicle's wreck has a bang of its own.
  if (terrain === 'crate') return 0;
  // What it wrecks is part of the blast, which has already had its time.
  bits(script, 0, fleck(COLOURS.softCover), { at, count: 10, reach: 1, duration: 520, scale: 1.4 });
  smoke(script, 0, { at, count: 3, reach: 0.4, duration: 700, scale: 1.3 });
  return 0;
}
