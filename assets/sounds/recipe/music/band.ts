import { execFileSync } from 'node:child_process';
import {
  decay,
  filter,
  type Layer,
  mix,
  normalise,
  SAMPLE_RATE,
  shape,
  tone,
  type Wave,
} from '../wave.ts';
import type { Instrument, Measure } from './notation.ts';

const HALL_TAIL = 6;
/** Sox works in whole numbers, and would clip a hall that swelled past full scale. */
const HEADROOM = 0.2;

/** Eases in and out over so many seconds. */
function bowed(wave: Wave, attack: number, release: number): Wave {
  const seconds = wave.length / SAMPLE_RATE;
  const ease = (progress: number): number => Math.sin((Math.PI / 2) * Math.min(1, progress)) ** 2;
  return shape(
    wave,
    (done) => ease((done * seconds) / attack) * ease(((1 - done) * seconds) / release),
  );
}

/** A note and two faint copies, a little sharp and flat, so that it shimmers without pumping. */
function chorus(pitch: number, seconds: number, brightness: number): Wave {
  return mix(
    [tone(pitch, seconds, brightness), 0.6],
    [tone(pitch * 1.0031, seconds, brightness), 0.22],
    [tone(pitch * 0.9974, seconds, brightness), 0.18],
  );
}

/** The bar's chord, held into the next. It brightens as the piece rises. */
export function strings({ voices, seconds, start, fervour }: Measure, gain: number): Layer {
  const chord = mix(
    ...voices.map((pitch): Layer => [chorus(pitch, seconds + 0.9, 1.1), 1 / voices.length]),
  );
  const wave = bowed(filter(chord, 'low', 650 + 800 * fervour), 0.9, 1.1);
  return [wave, gain * (0.7 + 0.3 * fervour), start];
}

/** Its harmonics carry it on small speakers. */
export const bass: Instrument = (pitch, seconds) =>
  bowed(tone(pitch, seconds + 0.25, 0.7), 0.12, 0.6);

/** An electric piano, whose bright strike mellows as it rings on. */
export const piano: Instrument = (pitch, seconds) => {
  const ring = seconds + 1.8;
  return mix(
    [decay(tone(pitch, ring, 0.2), 0.012), 0.75],
    [decay(tone(pitch, ring / 3, 1.1), 0.012), 0.3],
  );
};

export const glass: Instrument = (pitch, seconds) =>
  mix([decay(tone(pitch, seconds + 2.4), 0.015), 0.9], [decay(tone(pitch * 3, 0.5), 0.015), 0.08]);

export const horn: Instrument = (pitch, seconds) =>
  bowed(filter(chorus(pitch, seconds + 0.25, 0.9), 'low', pitch * 2.6), 0.16, 0.25 + seconds / 3);

/** A damped string, an octave above its note. */
export const pluck: Instrument = (pitch) =>
  decay(filter(tone(pitch * 2, 0.55, 1.5), 'low', [1100, 260]), 0.012);

export const drum: Instrument = () => decay(tone([105, 49], 0.6, 0.5), 0.008);

/**
 * Plays it all in a large, dark hall, whose gain is `wet` decibels. The bass is kept out of it, or
 * each root would ring on against the next.
 */
export function inHall(layers: readonly Layer[], wet: number): Wave {
  const dry = normalise(mix(...layers)).map((value) => value * HEADROOM);
  const raw = ['-t', 'f64', '-r', `${SAMPLE_RATE}`, '-c', '1', '-'];
  const effects = `pad 0 ${HALL_TAIL} highpass 220 reverb --wet-only 80 65 100 0 25 ${wet}`;
  const bytes = execFileSync('sox', ['-R', '--no-dither', ...raw, ...raw, ...effects.split(' ')], {
    input: dry,
    maxBuffer: Infinity,
  });
  return mix([dry, 1], [new Float64Array(Uint8Array.from(bytes).buffer), 1]);
}
