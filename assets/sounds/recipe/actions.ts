import type { Noise, VehicleNoise } from '../../../src/audio/samples.ts';
import {
  blast,
  clack,
  clatter,
  crack,
  flutter,
  hiss,
  metal,
  rustle,
  servo,
  thump,
  whoosh,
} from './instruments.ts';
import type { Recipe } from './master.ts';
import { decay, drive, mix, tone } from './wave.ts';

type Action = Exclude<Noise, `fire-${string}` | `note-${string}` | VehicleNoise>;

const BODY_ON_DECK = drive(
  mix([thump([150, 50], 0.18), 1], [blast([1400, 180], 0.16), 0.9], [metal(170, 0.25), 0.3]),
  1.5,
);

export const EXPLOSION = mix(
  [crack(1200, 0.05), 1],
  [blast([6000, 300], 0.4), 1],
  [blast([900, 90], 1.2), 1],
  [thump([130, 30], 0.6), 0.7],
);

export const ACTION_RECIPES: Readonly<Record<Action, Recipe>> = {
  miss: {
    level: -24,
    wave: mix(
      [whoosh([5200, 1100], 0.2, 7, 0.3), 1],
      [whoosh([2000, 600], 0.2, 1.5, 0.3), 0.4],
      [crack(5000, 0.01), 0.4, 0.05],
    ),
  },
  // The strike, then the tumbling slug's whine.
  cover: {
    level: -21,
    wave: mix(
      [drive(mix([crack(2500, 0.03), 1], [metal(1150, 0.12), 0.7]), 2), 1],
      [decay(flutter(tone([3900, 1400], 0.36, 0.3), 26), 0.03), 0.35, 0.015],
      [decay(hiss('band', [4000, 1400], 0.36, 14), 0.03), 0.4, 0.015],
    ),
  },
  armour: {
    level: -19,
    wave: drive(
      mix([crack(1800, 0.02), 1], [metal(480, 0.22), 1], [thump([260, 110], 0.08), 0.7]),
      2,
    ),
  },
  wound: {
    level: -19,
    wave: mix(
      [drive(mix([thump([190, 55], 0.15), 1], [blast([2400, 250], 0.1), 1]), 2.5), 1],
      [rustle([1500, 450], 0.15, 200), 0.55, 0.015],
    ),
  },
  explosion: {
    level: -11,
    wave: mix(
      [drive(EXPLOSION, 4.5), 1],
      [metal(140, 0.9), 0.12, 0.04],
      [clatter(1700, 12, 0.7), 0.13, 0.25],
    ),
  },
  throw: {
    level: -28,
    wave: mix([rustle(1900, 0.1), 0.4], [whoosh([400, 1300], 0.24), 1, 0.02]),
  },
  bounce: {
    level: -25,
    wave: mix([clack(820, 0.09), 1], [metal(390, 0.16), 0.5], [thump([260, 150], 0.05), 0.6]),
  },
  swing: {
    level: -23,
    wave: mix([whoosh([500, 2800], 0.17, 3, 0.6), 1], [whoosh([2800, 700], 0.12, 4), 0.6, 0.09]),
  },
  // Heel, then toe, on deck plate.
  step: {
    level: -33,
    wave: mix(
      [thump([170, 80], 0.06), 0.8],
      [blast([2400, 500], 0.05), 0.8],
      [metal(310, 0.11), 0.3],
      [clack(1200, 0.03), 0.25, 0.04],
    ),
  },
  crawl: {
    level: -35,
    wave: mix([rustle([700, 1500], 0.2), 1], [thump([140, 80], 0.06), 0.35, 0.02]),
  },
  // A valve, and a breath of cold gas.
  jet: {
    level: -31,
    wave: mix([clack(2100, 0.02), 0.4], [whoosh([4200, 2200], 0.16, 1, 0.15), 1]),
  },
  dive: {
    level: -27,
    wave: mix(
      [whoosh([1100, 500], 0.14), 0.5],
      [BODY_ON_DECK, 1, 0.1],
      [rustle(1300, 0.2), 0.4, 0.13],
    ),
  },
  push: {
    level: -28,
    wave: mix(
      [thump([160, 70], 0.1), 0.9],
      [metal(250, 0.2), 0.45],
      [whoosh([350, 1100], 0.36, 1.5, 0.3), 0.7, 0.02],
    ),
  },
  drift: {
    level: -31,
    wave: mix([whoosh([800, 280], 0.42, 2, 0.25), 1], [rustle(1700, 0.18), 0.25]),
  },
  'door-open': {
    level: -26,
    wave: mix(
      [clack(650, 0.08), 0.9],
      [whoosh([5000, 2400], 0.24, 1, 0.12), 0.5, 0.02],
      [servo([110, 190], 0.3), 0.45, 0.05],
      [clack(420, 0.09), 0.45, 0.33],
    ),
  },
  'door-shut': {
    level: -24,
    wave: mix(
      [servo([190, 115], 0.22), 0.35],
      [thump([150, 55], 0.16), 1, 0.19],
      [metal(210, 0.25), 0.6, 0.19],
      [clack(900), 0.5, 0.28],
      [whoosh(3800, 0.14, 1, 0.15), 0.15, 0.28],
    ),
  },
  // Knees, then the rest of him, then his weapon.
  down: {
    level: -22,
    wave: mix(
      [thump([170, 80], 0.08), 0.5],
      [rustle(1100, 0.18), 0.35],
      [BODY_ON_DECK, 1, 0.13],
      [clatter(1100, 4, 0.2), 0.35, 0.18],
    ),
  },
  // A dead weight, and the suit's systems running down.
  dead: {
    level: -20,
    wave: mix(
      [BODY_ON_DECK, 1],
      [metal(98, 0.7), 0.5],
      [clatter(800, 3, 0.16), 0.3, 0.06],
      [servo([240, 45], 0.6), 0.28, 0.1],
    ),
  },
};
