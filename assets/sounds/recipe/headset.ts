import type { InterfaceCue, Reading, Signal } from '../../../src/audio/samples.ts';
import {
  chime,
  clack,
  clatter,
  flutter,
  horns,
  metal,
  note,
  radio,
  room,
  run,
  rustle,
  servo,
  thump,
  whoosh,
} from './instruments.ts';
import type { Recipe } from './master.ts';
import { decay, type Layer, mix, swell, tone } from './wave.ts';

const DRUM = mix([thump([130, 48], 0.4), 1], [metal(note(0), 0.6), 0.4], [clack(500), 0.3]);
const SQUELCH = radio(decay(rustle(1800, 0.09, 500)));

export const HEADSET_RECIPES: Readonly<Record<Exclude<Signal, InterfaceCue | Reading>, Recipe>> = {
  // The key, three garbled syllables, and the channel closing.
  'note-radio': {
    level: -28,
    wave: mix(
      [SQUELCH, 0.8],
      [radio(flutter(swell(tone([150, 115], 0.3, 9)), 4, 0.95)), 0.6, 0.05],
      [rustle(2200, 0.36, 400), 0.2],
      [SQUELCH, 1, 0.34],
    ),
  },
  'note-alert': {
    level: -26,
    wave: room(radio(mix([run([31, 31], 0.09, 0.1), 1], [run([37], 0, 0.16), 1, 0.18])), 0.2),
  },
  'note-rally': {
    level: -26,
    wave: mix(
      [SQUELCH, 0.5],
      [horns([note(7)], 0.16, 1500), 0.7, 0.03],
      [horns([note(12), note(19)], 0.36, [2600, 1200]), 1, 0.14],
    ),
  },
  // A chatter of data.
  'note-hack': { level: -29, wave: radio(run([31, 38, 34, 43, 36, 41, 46], 0.04, 0.05)) },
  // The seeker's pips close up into a steady tone.
  'note-lock': {
    level: -27,
    wave: radio(
      mix([run([36, 36, 36], 0.08, 0.05), 1], [swell(tone(note(41), 0.26), 0.2), 0.7, 0.23]),
    ),
  },
  // A direction finder's ping, and its echo.
  heard: { level: -29, wave: mix([chime(note(26), 0.35), 1], [chime(note(26), 0.3), 0.3, 0.16]) },
  'gravity-on': {
    level: -23,
    wave: mix([servo([45, 170], 0.6), 0.6], [DRUM, 1, 0.45], [clatter(700, 6, 0.3), 0.3, 0.48]),
  },
  'gravity-off': {
    level: -23,
    wave: mix([DRUM, 0.8], [servo([190, 38], 1), 0.7], [whoosh([260, 150], 0.9, 20), 0.4, 0.1]),
  },
  'air-on': {
    level: -26,
    wave: mix([whoosh([500, 3000], 0.8, 1, 0.75), 1], [clack(600, 0.08), 0.7, 0.72]),
  },
  'air-off': {
    level: -24,
    wave: mix([thump([180, 60], 0.15), 1], [whoosh([3600, 300], 1, 1, 0.12), 1]),
  },
  // A breaker, and tubes striking one after another.
  'light-on': {
    level: -26,
    wave: mix(
      [clack(420, 0.1), 1],
      [clatter(2600, 4, 0.3), 0.35, 0.1],
      [swell(flutter(tone(120, 0.7, 4), 5, 0.8), 0.5), 0.3, 0.08],
    ),
  },
  'light-off': {
    level: -26,
    wave: mix([clack(360, 0.12), 1], [decay(tone([240, 50], 0.7, 3), 0.01), 0.5]),
  },
  hold: { level: -32, wave: room(run([19, 19], 0.11, 0.14), 0.2) },
  // A safety catch, and a sight settling.
  watch: {
    level: -31,
    wave: mix([clack(1300, 0.03), 1], [swell(tone([note(17), note(19)], 0.24, 0.6)), 0.4, 0.04]),
  },
  lost: { level: -34, wave: room(run([30, 25], 0.09, 0.22), 0.3) },
  // Boots hurrying away under a falling call.
  routed: {
    level: -25,
    wave: mix(
      [SQUELCH, 0.6],
      [radio(run([22, 18, 13], 0.12, 0.22)), 0.7, 0.05],
      [clatter(330, 6, 0.6), 0.8, 0.05],
    ),
  },
  // His beacon fades into static.
  adrift: {
    level: -25,
    wave: mix(
      ...[0, 1, 2, 3].map(
        (ping): Layer => [chime(note(31 - ping / 2), 0.3), 0.55 ** ping, ping * 0.22],
      ),
      [radio(rustle([2400, 700], 1, 120)), 0.3],
    ),
  },
  spotted: {
    level: -26,
    wave: room(
      mix([thump([200, 90], 0.1), 0.7], [run([30], 0, 0.3), 0.7], [run([36], 0, 0.3), 0.8, 0.04]),
      0.3,
    ),
  },
  round: {
    level: -25,
    wave: room(mix([DRUM, 1], [horns([note(0), note(7)], 0.55, [1300, 400]), 0.5]), 0.3),
  },
  'your-turn': { level: -29, wave: room(run([19, 24], 0.075, 0.3), 0.25) },
  progress: { level: -25, wave: room(run([24, 28, 31, 36], 0.07, 0.34), 0.3) },
  victory: {
    level: -19,
    wave: mix(
      [DRUM, 0.7],
      [horns([-4, 8, 12, 15].map(note), 0.42, 1600), 0.7],
      [horns([-2, 10, 14, 17].map(note), 0.42, 2000), 0.8, 0.28],
      [DRUM, 0.8, 0.58],
      [horns([0, 7, 12, 16, 19].map(note), 1.6, [3400, 900]), 1, 0.52],
      [run([24, 28, 31, 36], 0.09, 0.8), 0.16, 0.62],
    ),
  },
  defeat: {
    level: -20,
    wave: mix(
      [DRUM, 0.8],
      [horns([1, 8, 13, 17].map(note), 0.8, [1500, 700]), 0.8],
      [DRUM, 0.9, 0.6],
      [horns([-12, 0, 3, 7].map(note), 1.6, [1200, 200]), 1, 0.54],
    ),
  },
  draw: {
    level: -21,
    wave: mix([DRUM, 0.7], [horns([0, 7, 14, 17].map(note), 1.4, [1800, 500]), 1]),
  },
  dice: { level: -36, wave: mix([clatter(1250, 6, 0.2), 1], [clatter(520, 3, 0.16), 0.5]) },
};
