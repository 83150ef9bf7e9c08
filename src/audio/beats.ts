import type { EventOf, Manner } from '../battle/events.ts';
import { distance, type Point } from '../grid/square.ts';
import { sum } from '../numbers/sum.ts';
import { isMount, type VehicleKind } from '../roster/vehicles.ts';
import { type FireMode, WEAPONS } from '../roster/weapons.ts';
import { carriesOn, type Memory } from './memory.ts';
import type { Noise } from './samples.ts';

/** One noise within an event, before it is known who hears it. */
export interface Beat {
  readonly noise: Noise;
  readonly at: Point | undefined;
  /** Milliseconds from the start of the event, at normal speed. */
  readonly delay?: number;
  readonly rate?: number;
  readonly gain?: number;
}

const ROUNDS: Readonly<Record<FireMode, number>> = { single: 1, burst: 3, auto: 6, blind: 6 };
const MILLISECONDS_A_ROUND = 72;
const MILLISECONDS_A_THROW = 500;

const FOOTFALLS: Readonly<Record<Exclude<Manner, 'drive'>, Noise>> = {
  walk: 'step',
  crawl: 'crawl',
  jet: 'jet',
  dive: 'dive',
  push: 'push',
  drift: 'drift',
  slide: 'drift',
};

const REPEATING: readonly Manner[] = ['walk', 'crawl', 'jet', 'drive'];

/** A pitch within 4% of true that differs between neighbouring counts, so repeats do not drone. */
function waver(count: number): number {
  return 1 + 0.04 * Math.sin(count * 2.4);
}

/** A report for each round. Within a class, the weapon that kicks harder sounds deeper. */
export function gunfire({ weapon, mode, from, silenced }: EventOf<'fired'>): Beat[] {
  if (isMount(weapon)) return [{ noise: `mount-${weapon}`, at: from }];
  const { class: kind, recoil } = WEAPONS[weapon];
  return Array.from({ length: ROUNDS[mode] }, (_, round) => ({
    noise: silenced && kind !== 'bow' ? 'fire-silenced' : `fire-${kind}`,
    at: from,
    delay: round * MILLISECONDS_A_ROUND,
    rate: (1.1 - 0.03 * recoil) * waver(round + from.x + from.y),
    // The later rounds ride on the tails of the earlier ones.
    gain: round === 0 ? 1 : 0.8,
  }));
}

/** Feet, elbows, jets and motors sound on every square. A flight sounds only as it starts. */
export function footfall(step: EventOf<'moved'>, memory: Memory, kind?: VehicleKind): Beat[] {
  const { manner, from, to } = step;
  if (!REPEATING.includes(manner) && carriesOn(memory, step)) return [];
  const motor: Noise = kind && kind !== 'turret' ? `drive-${kind}` : 'drive-rover';
  const noise = manner === 'drive' ? motor : FOOTFALLS[manner];
  return [{ noise, at: from, rate: waver(to.x + 2 * to.y) }];
}

export function release({ item, flight }: EventOf<'thrown'>): Beat[] {
  const at = flight[0];
  switch (item) {
    case 'grenade-launcher':
      return [{ noise: 'fire-launcher', at }];
    case 'grenade':
      return [
        { noise: 'fire-grenade', at },
        { noise: 'throw', at },
      ];
    case 'knife':
      return [{ noise: 'swing', at, rate: 1.4 }];
    case 'junk':
      return [{ noise: 'throw', at }];
  }
}

/** A knock at each bounce and at the end, timed for a flight at constant speed. */
export function bounces({ item, flight }: EventOf<'thrown'>): Beat[] {
  // A knife ends in a hit or a miss, which has its own sound.
  if (item === 'knife') return [];
  const legs = flight.map((point, index) => distance(flight[index - 1] ?? point, point));
  const flownBy = (points: number): number => sum(legs.slice(0, points));
  const whole = flownBy(flight.length);
  if (whole === 0) return [];
  return flight.slice(1).map((at, index) => ({
    noise: 'bounce',
    at,
    delay: (MILLISECONDS_A_THROW * flownBy(index + 2)) / whole,
    rate: waver(index),
  }));
}
