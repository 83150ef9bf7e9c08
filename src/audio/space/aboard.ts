import type { Side } from '../../battle/state.ts';
import { isCommon, type Told } from '../../space/events.ts';
import { type Sound, signal } from '../hearing.ts';
import { FIGHT_SIGNALS, type Sample, type Signal } from '../samples.ts';
import { verdict } from '../score.ts';

/** What the instruments make of each thing that another craft does or suffers. */
const READINGS = {
  burn: 'sensor-burn',
  fire: 'sensor-fire',
  launch: 'note-lock',
  miss: 'sensor-miss',
  hit: 'sensor-hit',
  loss: 'sensor-kill',
  work: null,
} as const satisfies Record<string, Signal | null>;

/** What each sounds like aboard, where the hull carries it. A miss touches nothing. */
const HAPPENINGS = {
  thrusters: ['air/jet', 'burn'],
  afterburner: ['air/fire-rocket', 'burn'],
  laser: ['air/mount-laser', 'fire'],
  cannon: ['air/mount-autocannon', 'fire'],
  turret: ['air/fire-machine-gun', 'fire'],
  torpedo: ['air/mount-mass-driver', 'fire'],
  decoy: ['air/fire-launcher', 'burn'],
  missile: ['air/mount-missile', 'launch'],
  rocket: ['air/fire-rocket', 'launch'],
  miss: ['headset/sensor-miss', 'miss'],
  hit: ['air/armour', 'hit'],
  blast: ['air/explosion', 'hit'],
  damage: ['air/cover', 'hit'],
  fault: ['headset/note-alert', 'hit'],
  disabled: ['air/disabled', 'loss'],
  destroyed: ['air/destroyed', 'loss'],
  repair: ['air/note-work', 'work'],
  order: ['headset/note-radio', 'work'],
} as const satisfies Record<string, readonly [Sample, keyof typeof READINGS]>;

export type Happening = keyof typeof HAPPENINGS;

const SIGNALS: readonly Signal[] = [
  ...FIGHT_SIGNALS,
  ...Object.values(READINGS).filter((reading) => reading !== null),
  'spotted',
  'heard',
  'watch',
];

/** Everything that either game in space can call for. */
export const SPACE_SAMPLES: readonly Sample[] = [
  ...Object.values(HAPPENINGS).map(([sample]) => sample),
  ...SIGNALS.map((name) => `headset/${name}` as const),
];

/** A side hears its own craft, and only its instruments of the enemy's. A spectator is aboard all. */
export function hearAboard(
  listener: Side | null,
  side: Side,
  happening: Happening,
  manner: Omit<Sound, 'sample'>,
): Sound[] {
  const [sample, kind] = HAPPENINGS[happening];
  if (listener === null || listener === side) return [{ ...manner, sample }];
  const reading = READINGS[kind];
  return reading ? [{ ...signal(reading, manner.pan), delay: manner.delay }] : [];
}

/** The sounds of the events that every game in space has. A note is only a line of the log. */
export function commonSounds(event: Told, listener: Side | null): Sound[] {
  if (!isCommon(event) || event.type === 'noted') return [];
  if (event.type === 'ended') return [signal(verdict(event.result, listener))];
  return [signal(event.type === 'rolled' ? 'dice' : 'round')];
}
