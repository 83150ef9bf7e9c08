import type { VehicleNoise } from '../../../src/audio/samples.ts';
import { EXPLOSION } from './actions.ts';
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
import { decay, drive, mix, swell, tone } from './wave.ts';
import { report } from './weapons.ts';

const SHELL = report({ bark: 360, weight: 62, seconds: 0.24, crack: 1.1 }, [
  clack(620, 0.06),
  0.4,
  0.04,
]);

export const VEHICLE_RECIPES: Readonly<Record<VehicleNoise, Recipe>> = {
  // Three shells, at the pace of a burst.
  'mount-autocannon': {
    level: -12.5,
    wave: mix([SHELL, 1], [SHELL, 0.9, 0.072], [SHELL, 1, 0.144]),
  },
  // A contactor, and air burning along the beam.
  'mount-laser': {
    level: -15,
    wave: mix(
      [clack(520, 0.06), 0.8],
      [drive(swell(flutter(tone([620, 440], 0.36, 4), 32, 0.6), 0.15), 2), 0.6],
      [rustle([5200, 3000], 0.36, 900), 0.6],
      [thump([180, 60], 0.14), 0.7],
    ),
  },
  // The slug's shock wave, and the rails ringing after it.
  'mount-mass-driver': {
    level: -12.5,
    wave: mix(
      [swell(tone([500, 4200], 0.06, 1), 0.8), 0.3],
      [drive(mix([crack(1500, 0.07), 1.4], [thump([300, 40], 0.3), 1]), 4), 1, 0.05],
      [metal(880, 0.55), 0.3, 0.05],
      [decay(tone([3200, 300], 0.3, 1)), 0.2, 0.05],
    ),
  },
  'mount-fusion-gun': {
    level: -12,
    wave: drive(
      mix(
        [thump([110, 32], 0.6), 1],
        [decay(flutter(hiss('band', [1800, 160], 0.7, 2.5), 22, 0.7), 0.02), 1],
        [decay(tone([900, 70], 0.5, 5), 0.01), 0.4],
      ),
      3,
    ),
  },
  // Kicked from the rack, and then the motor lights.
  'mount-missile': {
    level: -14,
    wave: mix(
      [thump([240, 80], 0.1), 0.9],
      [clack(700, 0.06), 0.6],
      [drive(rustle([900, 3400], 0.5, 500), 3), 0.7, 0.05],
      [whoosh([180, 420], 0.5, 1.5, 0.3), 0.6, 0.05],
    ),
  },
  // Each lasts longer than a step, so that a run of them joins up.
  'drive-rover': {
    level: -32,
    wave: mix([servo([135, 150], 0.3), 0.7], [rustle(700, 0.3, 220), 1], [whoosh(120, 0.3), 0.7]),
  },
  'drive-walker': {
    level: -27,
    wave: mix(
      [servo([260, 390], 0.1), 0.3],
      [thump([120, 45], 0.16), 1, 0.08],
      [metal(190, 0.2), 0.4, 0.08],
    ),
  },
  'drive-drone': {
    level: -34,
    wave: mix(
      [swell(tone(310, 0.32, 3)), 0.6],
      [swell(tone(323, 0.32, 3)), 0.6],
      [flutter(whoosh(1900, 0.32, 1), 24), 0.6],
    ),
  },
  hatch: {
    level: -25,
    wave: mix(
      [clack(800, 0.06), 0.7],
      [whoosh([4200, 2200], 0.16, 1, 0.2), 0.3, 0.03],
      [thump([170, 65], 0.12), 1, 0.22],
      [metal(290, 0.22), 0.6, 0.22],
    ),
  },
  // A bang inside the hull, and its motors running down.
  disabled: {
    level: -15,
    wave: mix(
      [drive(mix([blast([3000, 160], 0.4), 1], [thump([140, 40], 0.3), 0.8]), 3), 1],
      [servo([380, 40], 0.9), 0.3, 0.1],
      [clatter(2900, 7, 0.5), 0.15, 0.15],
    ),
  },
  // The hull goes, then what it carried, and the plates come down.
  destroyed: {
    level: -11,
    wave: mix(
      [drive(EXPLOSION, 5), 1],
      [drive(blast([2600, 110], 0.8), 3), 0.7, 0.17],
      [metal(92, 1.1), 0.25, 0.05],
      [clatter(480, 9, 0.8), 0.25, 0.4],
    ),
  },
};
