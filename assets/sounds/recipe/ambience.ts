import type { Ambience } from '../../../src/audio/samples.ts';
import { LOOP } from '../../../src/audio/samples.ts';
import { clack, flutter, hiss, metal, room, rustle, whoosh } from './instruments.ts';
import type { Recipe } from './master.ts';
import { filter, type Layer, mix, type Pitch, samplesIn, shape, tone, type Wave } from './wave.ts';

const OVERLAP = 0.5;

/** Steady noise that outlasts the loop, so that its end cross-fades into its start. */
function air(pass: 'low' | 'band', pitch: number, resonance?: number): Wave {
  const seconds = LOOP.length + OVERLAP;
  return shape(hiss(pass, pitch, seconds, resonance), (done) =>
    Math.sqrt(Math.min(1, (Math.min(done, 1 - done) * seconds) / OVERLAP)),
  );
}

/** A tone tuned to a whole number of cycles in the loop. */
function hum(pitch: number, brightness: number): Wave {
  return tone(Math.round(pitch * LOOP.length) / LOOP.length, LOOP.length, brightness);
}

function breath(throat: Pitch, mouth: Pitch, seconds: number, crest: number): Wave {
  const flow = mix([whoosh(throat, seconds, 3, crest), 1], [whoosh(mouth, seconds, 4, crest), 0.5]);
  return filter(flow, 'low', 2400);
}

/** Wraps whatever overhangs the loop round to its start, and adds the margins. */
function loop(...layers: readonly Layer[]): Wave {
  const whole = mix(...layers);
  const period = samplesIn(LOOP.length);
  const margin = samplesIn(LOOP.margin);
  return Float64Array.from({ length: period + 2 * margin }, (_, at) => {
    const phase = (at - margin + period) % period;
    return (whole[phase] ?? 0) + (whole[phase + period] ?? 0);
  });
}

export const AMBIENCE_RECIPES: Readonly<Record<Ambience, Recipe>> = {
  // Heavy plant behind a bulkhead, and a hull that groans.
  cargo: {
    level: -46,
    wave: loop(
      [air('low', 170), 1],
      [air('band', 430, 3), 0.22],
      [hum(55, 1.8), 0.12],
      [hum(55.4, 1.2), 0.07],
      [room(whoosh([210, 180], 2.2, 30), 0.6), 0.15, 1.4],
    ),
  },
  // Ventilation, a fan, and the lighting.
  habitat: {
    level: -45,
    wave: loop(
      [air('low', 480), 1],
      [air('band', 1300, 1.2), 0.2],
      [flutter(hum(147, 0.8), 30, 0.4), 0.09],
      [hum(120, 2), 0.04],
    ),
  },
  // Slow, heavy wind, with grit in its gusts.
  surface: {
    level: -44,
    wave: loop(
      [air('low', 210), 0.8],
      [air('band', 620, 2), 0.12],
      [whoosh([260, 470], 3.4, 7, 0.55), 0.6, 0.2],
      [whoosh([520, 300], 3, 9), 0.4, 2.9],
      [rustle([1500, 2400], 2, 300), 0.1, 1.2],
    ),
  },
  // In through the regulator and out again, over the suit's pump.
  hull: {
    level: -41,
    wave: loop(
      [air('low', 140), 0.22],
      [hum(92, 1), 0.025],
      [filter(clack(700), 'low', 1500), 0.2, 0.3],
      [breath([750, 1000], [1700, 2100], 1.6, 0.55), 0.75, 0.3],
      [metal(420, 0.06), 0.1, 2.1],
      [breath([560, 380], [1200, 950], 2.2, 0.25), 1, 2.1],
    ),
  },
};
