import type { InterfaceCue, Reading } from '../../../src/audio/samples.ts';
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
import { decay, mix, swell, tone } from './wave.ts';

export const INTERFACE_RECIPES: Readonly<Record<InterfaceCue, Recipe>> = {
  click: { level: -40, wave: mix([clack(1900, 0.025), 1], [thump([420, 260], 0.025), 0.6]) },
  refuse: {
    level: -30,
    wave: mix(
      [clack(600, 0.03), 0.5],
      [decay(tone(note(1), 0.1, 3), 0.003), 1],
      [decay(tone(note(-2), 0.15, 3), 0.003), 1, 0.09],
    ),
  },
  undo: {
    level: -33,
    wave: mix([whoosh([2600, 600], 0.15, 5, 0.7), 1], [clack(950, 0.04), 0.8, 0.13]),
  },
  // A piece set down on a table.
  place: { level: -33, wave: mix([thump([260, 140], 0.07), 1], [clack(820, 0.035), 0.5]) },
  // A latch on a case, and the till's falling pair. Selling is the same in reverse.
  buy: {
    level: -29,
    wave: mix(
      [clack(520, 0.06), 1],
      [thump([200, 110], 0.08), 0.7],
      [run([31, 24], 0.07, 0.22), 0.5, 0.06],
    ),
  },
  sell: {
    level: -29,
    wave: mix([run([24, 31], 0.07, 0.22), 0.6], [clatter(2300, 4, 0.18), 0.4, 0.1]),
  },
  success: { level: -28, wave: room(run([19, 24, 28], 0.08, 0.4), 0.3) },
  failure: {
    level: -28,
    wave: room(mix([run([15, 13], 0.14, 0.4), 1], [thump([120, 60], 0.2), 0.5, 0.14]), 0.3),
  },
  level: {
    level: -23,
    wave: room(
      mix(
        [horns([0, 7, 16].map(note), 1.1, [900, 2400]), 0.6],
        [run([19, 24, 28, 31, 36], 0.09, 0.7), 0.7],
      ),
      0.3,
    ),
  },
  // The clamps let go, and the drive lights.
  depart: {
    level: -25,
    wave: mix(
      [metal(130, 0.7), 0.6],
      [thump([120, 50], 0.3), 0.8],
      [servo([50, 110], 1.6), 0.3, 0.3],
      [whoosh([120, 420], 2.4, 1.2, 0.45), 1, 0.3],
    ),
  },
  // The ship's bell, struck twice over an open fifth.
  memorial: {
    level: -24,
    wave: room(
      mix(
        [chime(note(12), 2.6), 1],
        [chime(note(12), 3), 0.8, 1.2],
        [horns([-12, -5, 0].map(note), 3.6, [600, 250]), 0.45],
      ),
      0.4,
    ),
  },
};

export const READING_RECIPES: Readonly<Record<Reading, Recipe>> = {
  'sensor-burn': {
    level: -31,
    wave: radio(swell(flutter(tone([note(12), note(19)], 0.45, 1), 9))),
  },
  'sensor-fire': { level: -26, wave: radio(swell(flutter(tone(note(18), 0.32, 4), 6, 1), 0.2)) },
  'sensor-miss': {
    level: -30,
    wave: radio(
      mix([rustle([2600, 700], 0.3, 400), 1], [decay(tone([note(31), note(19)], 0.3), 0.02), 0.3]),
    ),
  },
  'sensor-hit': {
    level: -23,
    wave: mix(
      [thump([190, 70], 0.18), 1],
      [radio(decay(rustle(1500, 0.2, 600))), 0.6],
      [run([36], 0, 0.15), 0.5],
    ),
  },
  // The contact breaks up, and its carrier dies.
  'sensor-kill': {
    level: -20,
    wave: mix(
      [thump([140, 40], 0.6), 1],
      [radio(decay(rustle([2400, 500], 1.1, 300))), 0.8],
      [decay(tone([note(31), note(0)], 1.1, 1), 0.02), 0.3],
    ),
  },
};
