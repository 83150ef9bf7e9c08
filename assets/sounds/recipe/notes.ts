import type { Noise } from '../../../src/audio/samples.ts';
import {
  clack,
  clatter,
  crack,
  flutter,
  heartbeat,
  metal,
  rustle,
  servo,
  thump,
  whoosh,
} from './instruments.ts';
import type { Recipe } from './master.ts';
import { mix, type Pitch, swell, tone, type Wave } from './wave.ts';

/** Air through an open mouth: two resonances, a little over an octave apart. */
function gasp([from, to]: Exclude<Pitch, number>, seconds: number): Wave {
  return mix(
    [whoosh([from, to], seconds, 5, 0.2), 1],
    [whoosh([from * 2.3, to * 2.3], seconds, 6, 0.2), 0.55],
  );
}

export const NOTE_RECIPES: Readonly<Record<Extract<Noise, `note-${string}`>, Recipe>> = {
  // Rounds snapping overhead, and the pressure of them.
  'note-suppress': {
    level: -25,
    wave: mix(
      [crack(3000, 0.025), 0.9],
      [crack(2300, 0.025), 0.7, 0.055],
      [crack(3600, 0.025), 0.6, 0.13],
      [flutter(whoosh([520, 140], 0.34, 3, 0.2), 6), 1],
    ),
  },
  'note-falter': {
    level: -28,
    wave: mix(
      [flutter(gasp([750, 520], 0.4), 5, 0.8), 1],
      [swell(tone([233, 175], 0.4, 1.2), 0.2), 0.25],
    ),
  },
  'note-light': {
    level: -28,
    wave: mix([gasp([1100, 1500], 0.17), 1], [thump([200, 110], 0.06), 0.5]),
  },
  'note-severe': {
    level: -24,
    wave: mix(
      [clatter(600, 3, 0.05), 0.6],
      [gasp([680, 430], 0.28), 0.8],
      [heartbeat(0.15), 0.9, 0.1],
    ),
  },
  // A slow heart, and ringing ears.
  'note-mortal': {
    level: -22,
    wave: mix(
      [heartbeat(0.26), 1],
      [gasp([480, 260], 0.55), 0.55, 0.04],
      [swell(tone(3100, 0.75), 0.2), 0.05],
    ),
  },
  // Magazine out, magazine in, bolt back and home.
  'note-reload': {
    level: -26,
    wave: mix(
      [clack(1900), 0.55],
      [rustle([2600, 1400], 0.12, 200), 0.3, 0.03],
      [clack(760, 0.07), 1, 0.2],
      [thump([220, 120], 0.05), 0.5, 0.2],
      [clack(1500), 0.6, 0.34],
      [clack(1150, 0.07), 0.9, 0.42],
    ),
  },
  // Stock to shoulder, and the safety off.
  'note-ready': {
    level: -29,
    wave: mix(
      [rustle([900, 2000], 0.13), 0.5],
      [clack(1000), 0.6, 0.09],
      [clack(2600, 0.035), 1, 0.17],
    ),
  },
  // A packet torn open, and an injector.
  'note-treat': {
    level: -28,
    wave: mix(
      [flutter(rustle([1500, 3400], 0.17, 300), 14, 0.9), 1],
      [clack(1300), 0.6, 0.2],
      [whoosh([5500, 3500], 0.2, 1.5, 0.12), 0.5, 0.21],
    ),
  },
  'note-work': {
    level: -29,
    wave: mix([clatter(1450, 6, 0.3), 1], [servo([300, 420], 0.18), 0.3, 0.24]),
  },
  // A dead click, and a bolt that will not go home.
  'note-jam': {
    level: -25,
    wave: mix(
      [clack(2400, 0.03), 0.8],
      [rustle([1300, 800], 0.1, 400), 0.5, 0.12],
      [clack(560, 0.05), 1, 0.2],
      [clack(540, 0.05), 0.8, 0.3],
    ),
  },
  // Edge on edge, and the slide off it.
  'note-parry': {
    level: -22,
    wave: mix(
      [crack(3500, 0.015), 0.8],
      [metal(1650, 0.4), 1],
      [whoosh([3800, 6200], 0.16, 9, 0.3), 0.35, 0.02],
    ),
  },
  // A pop and a leak, low enough to come through the suit that it is leaving.
  'note-breach': {
    level: -23,
    wave: mix(
      [thump([320, 120], 0.05), 1],
      [whoosh([4800, 2600], 0.6, 1.2, 0.1), 0.7],
      [flutter(whoosh([900, 500], 0.6, 6, 0.12), 14, 0.5), 0.7],
    ),
  },
  'note-bump': {
    level: -22,
    wave: mix([thump([140, 55], 0.14), 1], [metal(150, 0.4), 0.8], [clack(520, 0.06), 0.6]),
  },
  // A glove closing on a rail.
  'note-grab': {
    level: -28,
    wave: mix(
      [clack(450, 0.04), 1],
      [metal(610, 0.22), 0.35],
      [rustle([1800, 900], 0.12, 250), 0.45, 0.02],
    ),
  },
  'note-stance': {
    level: -32,
    wave: mix(
      [rustle([1700, 700], 0.2), 1],
      [clack(2000, 0.03), 0.3, 0.06],
      [thump([150, 85], 0.07), 0.6, 0.14],
    ),
  },
};
