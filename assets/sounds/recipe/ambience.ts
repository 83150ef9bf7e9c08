import { AMBIENCE_SECONDS, type Ambience } from '../../../src/audio/samples.ts';
import {
  chime,
  clack,
  clatter,
  flutter,
  hiss,
  metal,
  room,
  rustle,
  servo,
  thump,
  whoosh,
} from './instruments.ts';
import { looped } from './loop.ts';
import type { Recipe } from './master.ts';
import { decay, filter, type Layer, mix, type Pitch, shape, tone, type Wave } from './wave.ts';

const OVERLAP = 0.5;

/** Steady noise that outlasts the loop, so that its end cross-fades into its start. */
function air(pass: 'low' | 'band', pitch: number, resonance?: number): Wave {
  const seconds = AMBIENCE_SECONDS + OVERLAP;
  return shape(hiss(pass, pitch, seconds, resonance), (done) =>
    Math.sqrt(Math.min(1, (Math.min(done, 1 - done) * seconds) / OVERLAP)),
  );
}

/** A tone tuned to a whole number of cycles in the loop. */
function hum(pitch: number, brightness: number): Wave {
  const tuned = Math.round(pitch * AMBIENCE_SECONDS) / AMBIENCE_SECONDS;
  return tone(tuned, AMBIENCE_SECONDS, brightness);
}

function flow(throat: Pitch, mouth: Pitch, seconds: number, crest: number): Wave {
  const both = mix([whoosh(throat, seconds, 3, crest), 1], [whoosh(mouth, seconds, 4, crest), 0.5]);
  return filter(both, 'low', 2400);
}

/** In through the regulator and out again. */
function breath(depth: number): Wave {
  return mix(
    [filter(clack(700), 'low', 1500), 0.2],
    [flow([750, 1000], [1700, 2100], 1.6 * depth, 0.55), 0.75],
    [metal(420, 0.06), 0.1, 1.8 * depth],
    [flow([560, 380], [1200, 950], 2.2 * depth, 0.25), 1, 1.8 * depth],
  );
}

const groan = (pitch: Pitch, seconds: number): Wave => room(whoosh(pitch, seconds, 30), 0.6);
const afar = (wave: Wave): Wave => room(filter(wave, 'low', 1400), 1.2, 0.9);
const drip = (pitch: number): Wave =>
  room(decay(tone([pitch, pitch * 1.7], 0.05), 0.002), 0.8, 0.5);

/** A stroke so many times in the loop, evenly. */
function strokes(wave: Wave, gain: number, count: number): Layer[] {
  return Array.from({ length: count }, (_, each) => [
    wave,
    gain,
    (each * AMBIENCE_SECONDS) / count,
  ]);
}

function loop(level: number, ...layers: readonly Layer[]): Recipe {
  return { level, wave: looped(mix(...layers), AMBIENCE_SECONDS) };
}

export const AMBIENCE_RECIPES: Readonly<Record<Ambience, Recipe>> = {
  // Heavy plant behind a bulkhead, and a hull that groans.
  cargo: loop(
    -46,
    [air('low', 170), 1],
    [air('band', 430, 3), 0.22],
    [hum(55, 1.8), 0.12],
    [hum(55.4, 1.2), 0.07],
    [groan([210, 180], 2.2), 0.15, 1.4],
    [groan([150, 165], 2.8), 0.12, 6.3],
  ),
  // Ventilation, a fan, and the lighting.
  habitat: loop(
    -45,
    [air('low', 480), 1],
    [air('band', 1300, 1.2), 0.2],
    [flutter(hum(147, 0.8), 60, 0.4), 0.09],
    [hum(110, 2), 0.04],
  ),
  // Slow, heavy wind, with grit in its gusts.
  surface: loop(
    -44,
    [air('low', 210), 0.8],
    [air('band', 620, 2), 0.12],
    [whoosh([260, 470], 3.4, 7, 0.55), 0.6, 0.2],
    [whoosh([520, 300], 3, 9), 0.4, 2.9],
    [whoosh([330, 240], 4.6, 6), 0.5, 5.6],
    [rustle([1500, 2400], 2, 300), 0.1, 1.2],
  ),
  // Two breaths, over the suit's pump. It is all that is heard in any vacuum.
  hull: loop(
    -41,
    [air('low', 140), 0.22],
    [hum(92, 1), 0.025],
    [breath(1), 1, 0.3],
    [breath(1.1), 0.8, 5.2],
  ),
  // No plant runs. Frames creak, and something loose knocks far off.
  derelict: loop(
    -44,
    [air('low', 120), 0.6],
    [groan([140, 95], 3.6), 0.4, 0.4],
    [groan([310, 370], 1.8), 0.16, 6.8],
    [afar(metal(190, 0.7)), 0.12, 4.6],
    [afar(clatter(480, 3, 0.7)), 0.08, 8.6],
  ),
  // Turbines a little out of step, and a pump.
  engine: loop(
    -42,
    [air('low', 240), 0.9],
    [hum(73.4, 2.4), 0.2],
    [hum(74, 2), 0.14],
    [flutter(hum(587, 0.4), 4, 0.5), 0.015],
    ...strokes(whoosh([320, 180], 0.6, 3), 0.3, 12),
  ),
  // A conveyor, a drill in another gallery, and falling grit.
  mine: loop(
    -44,
    [air('low', 130), 1],
    ...strokes(afar(clack(210, 0.1)), 0.06, 21),
    [afar(flutter(servo([62, 55], 2.6), 44, 0.9)), 0.12, 2],
    [rustle([1900, 900], 1.4, 90), 0.14, 7.1],
  ),
  // Misters, leaves in a fan's draught, and drips.
  greenhouse: loop(
    -45,
    [air('low', 380), 0.7],
    [whoosh(3200, 3, 0.9), 0.2, 1],
    [rustle([1300, 1700], 3.2, 40), 0.22, 5.4],
    [drip(820), 0.16, 0.6],
    [drip(1040), 0.1, 4.7],
    [drip(700), 0.13, 8.2],
  ),
  // A furnace's roar, a drop hammer, and steam.
  foundry: loop(
    -41,
    [air('low', 300), 1],
    [air('band', 110, 2), 0.5],
    ...strokes(afar(mix([thump([110, 50], 0.3), 1], [metal(220, 0.9), 0.5])), 0.25, 3),
    [whoosh([3000, 1700], 1.6, 1.2, 0.15), 0.16, 4.4],
  ),
  // Carpeted hush, a clock, and a chandelier stirring.
  salon: loop(
    -47,
    [air('low', 300), 0.7],
    ...strokes(room(clack(950, 0.03), 0.5), 0.1, 10),
    [room(chime(2349, 0.9), 0.6), 0.025, 3.3],
    [room(chime(2637, 0.8), 0.6), 0.018, 3.52],
  ),
  // Filtered air, a ventilator, and a monitor in the next ward.
  clinic: loop(
    -46,
    [air('band', 800, 0.8), 0.5],
    [air('low', 200), 0.5],
    [hum(110, 2.4), 0.03],
    ...strokes(whoosh([600, 1100], 1.3, 3), 0.25, 3),
    ...strokes(afar(decay(tone(880, 0.14), 0.01)), 0.04, 7),
  ),
  // Breath, and cracks that sing up through the boots.
  ice: loop(
    -41,
    [air('low', 150), 0.35],
    [breath(0.95), 1.6, 0.2],
    [breath(1.05), 1.4, 5.1],
    [afar(decay(tone([1700, 160], 0.6))), 0.5, 4.2],
    [afar(decay(tone([1200, 120], 0.9))), 0.4, 9],
    [groan([95, 120], 2.6), 0.25, 4],
  ),
  // Avionics fans, an inverter, and an empty channel.
  space: loop(
    -45,
    [air('low', 190), 0.9],
    [hum(73.4, 1.4), 0.09],
    [hum(440, 0.3), 0.008],
    [rustle([2100, 1500], 2.4, 200), 0.07, 3],
    [clack(1500, 0.02), 0.07, 7.7],
  ),
  // An old ship at rest: her drive ticking over, and pipes that knock.
  ship: loop(
    -47,
    [air('low', 260), 1],
    [flutter(hum(73.4, 1.2), 4, 0.4), 0.12],
    [air('band', 880, 2), 0.08],
    [afar(clatter(390, 3, 0.9)), 0.07, 5.5],
  ),
};
