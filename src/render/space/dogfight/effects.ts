import { distance, type Point } from '../../../grid/square.ts';
import { ahead, bearing, between, easeOut, FULL_TURN, mix } from '../../geometry.ts';
import { fleck } from '../../motion/objects.ts';
import { randomIn } from '../../motion/particles.ts';
import { beam, halo, MUZZLE_FLASH, ring, streak } from '../../motion/props.ts';
import { COLOURS } from '../../palette.ts';
import type { Stamp } from '../../sprite.ts';
import { along, headingAlong } from './flight.ts';
import type { Pose } from './formation.ts';
import { flame, MISSILE } from './props.ts';
import type { Effect } from './sky.ts';
import { TIMES } from './timing.ts';

const FIRE = '#ff7a2e';

function scattered(count: number, reach: number): { angle: number; far: number }[] {
  return Array.from({ length: count }, () => ({
    angle: randomIn(0, FULL_TURN),
    far: reach * randomIn(0.3, 1),
  }));
}

export function sparks(start: number, at: Point, colour: string, size: number): Effect {
  const flying = scattered(Math.ceil(6 + size * 5), size);
  return {
    start,
    duration: 380,
    draw(stamp, progress) {
      stamp(halo(colour), { at, scale: size * 1.5, alpha: 1 - progress, shines: true });
      for (const { angle, far } of flying) {
        const spark = {
          at: ahead(at, angle, far * easeOut(progress)),
          angle,
          stretch: 0.6 * (1 - progress),
        };
        stamp(streak(colour), { ...spark, alpha: 2 - progress * 2, shines: true });
      }
    },
  };
}

export function explosion(start: number, at: Point, size: number): Effect[] {
  const [balls, bits] = [scattered(9, size * 0.55), scattered(Math.ceil(size * 9), size * 1.5)];
  const draw: Effect['draw'] = (stamp, progress) => {
    const [grown, left] = [easeOut(progress), 1 - progress];
    for (const [place, { angle, far }] of balls.entries()) {
      const ball = { at: ahead(at, angle, far * grown), scale: size * mix(0.4, 1.1, grown) };
      stamp(halo(COLOURS.smoke), { ...ball, alpha: left * progress });
      stamp(halo(place % 2 ? FIRE : COLOURS.flame), { ...ball, alpha: left ** 2, shines: true });
    }
    stamp(halo('#ffffff'), { at, scale: size * 1.6, alpha: left ** 5, shines: true });
    stamp(ring(COLOURS.spark), { at, scale: size * 2.4 * grown, alpha: left ** 3 });
    for (const { angle, far } of bits)
      stamp(fleck(COLOURS.dim), {
        at: ahead(at, angle, far * progress),
        angle: angle + progress * 8,
        scale: 1.4,
        alpha: left * 3,
      });
  };
  return [
    { start, duration: 500 + size * 250, draw },
    sparks(start, at, COLOURS.spark, size * 1.3),
  ];
}

const ROUNDS = 5;

/** Shells, one after another. */
export function tracers(start: number, from: Point, to: Point): Effect[] {
  return Array.from({ length: ROUNDS }, (_, round): Effect => {
    const angle = bearing(from, to);
    const end = ahead(to, angle, 0, randomIn(-0.18, 0.18));
    return {
      start: start + (round * (TIMES.burst - TIMES.tracer)) / ROUNDS,
      duration: TIMES.tracer,
      draw(stamp, progress) {
        if (progress < 0.3) stamp(MUZZLE_FLASH, { at: from, angle, shines: true });
        stamp(streak(COLOURS.flame), {
          at: between(from, end, progress),
          angle,
          stretch: 1.3,
          scale: 1.2,
          shines: true,
        });
      },
    };
  });
}

export function laser(start: number, from: Point, to: Point): Effect {
  const line = {
    at: between(from, to, 0.5),
    angle: bearing(from, to),
    stretch: distance(from, to),
  };
  return {
    start,
    duration: TIMES.burst,
    draw(stamp, progress) {
      const alpha = Math.min(1, 3 - progress * 3);
      stamp(beam(COLOURS.laser), { ...line, scale: 0.8, alpha, shines: true });
      stamp(halo(COLOURS.laser), { at: from, scale: 0.8, alpha, shines: true });
    },
  };
}

/** An exhaust turned on an enemy. */
export function plume(start: number, from: Point, to: Point): Effect {
  return {
    start,
    duration: TIMES.burst,
    draw(stamp, progress) {
      const line = { at: between(from, to, 0.9), angle: bearing(to, from), stretch: 2, scale: 3 };
      stamp(flame(COLOURS.flame), { ...line, alpha: 2 - progress * 2, shines: true });
    },
  };
}

export function drawMissile(stamp: Stamp, { at, heading: angle }: Pose): void {
  stamp(flame(COLOURS.flame), { at: ahead(at, angle, -0.85), angle, scale: 0.5, shines: true });
  stamp(MISSILE, { at, angle });
}

const PUFFS = 16;

/** A missile along a curve, and its smoke. */
export function missileRun(start: number, duration: number, curve: readonly Point[]): Effect {
  return {
    start,
    duration,
    draw(stamp, progress) {
      for (let puff = 1; puff <= PUFFS && puff * 0.035 < progress; puff++) {
        const at = along(curve, progress - puff * 0.035);
        stamp(halo(COLOURS.bright), {
          at,
          scale: 0.25 + puff * 0.03,
          alpha: 0.35 * (1 - puff / PUFFS),
        });
      }
      drawMissile(stamp, { at: along(curve, progress), heading: headingAlong(curve, progress) });
    },
  };
}
