import type { WeaponClass } from '../../../src/roster/weapons.ts';
import { blast, clack, crack, flutter, hiss, metal, rustle, thump, whoosh } from './instruments.ts';
import type { Recipe } from './master.ts';
import { decay, drive, type Layer, mix, tone, type Wave } from './wave.ts';

interface Cartridge {
  /** Where the muzzle blast is strongest, in hertz. It gives each gun its voice. */
  readonly bark: number;
  readonly weight: number;
  readonly seconds: number;
  readonly crack: number;
}

/** A shot, and then the gun's mechanism. */
export function report(cartridge: Cartridge, ...mechanism: readonly Layer[]): Wave {
  const { bark, weight, seconds } = cartridge;
  const shot = mix(
    [crack(2200, 0.025), cartridge.crack],
    [decay(hiss('band', [bark * 1.5, bark * 0.6], seconds * 0.7, 1.6)), 0.9],
    [blast([bark * 5, bark * 0.3], seconds), 0.9],
    [thump([weight * 2, weight * 0.5], seconds * 0.6), 0.42],
  );
  return mix([drive(shot, 3.5), 0.85], ...mechanism);
}

export const WEAPON_RECIPES: Readonly<Record<`fire-${WeaponClass | 'silenced'}`, Recipe>> = {
  'fire-pistol': {
    level: -16,
    wave: report(
      { bark: 1300, weight: 130, seconds: 0.15, crack: 0.8 },
      [clack(2300), 0.25, 0.06],
      [metal(4100, 0.1), 0.05, 0.21],
    ),
  },
  'fire-smg': {
    level: -18,
    wave: report({ bark: 1750, weight: 165, seconds: 0.095, crack: 0.5 }, [
      clack(1500, 0.04),
      0.4,
      0.035,
    ]),
  },
  'fire-rifle': {
    level: -15,
    wave: report(
      { bark: 900, weight: 105, seconds: 0.2, crack: 1.3 },
      [clack(1800), 0.25, 0.05],
      [metal(720, 0.16), 0.1, 0.05],
    ),
  },
  'fire-marksman': {
    level: -13,
    wave: report(
      { bark: 720, weight: 78, seconds: 0.42, crack: 1.9 },
      [clack(1400), 0.2, 0.3],
      [clack(1900), 0.24, 0.41],
    ),
  },
  'fire-machine-gun': {
    level: -14.5,
    wave: report(
      { bark: 540, weight: 85, seconds: 0.2, crack: 0.9 },
      [clack(950, 0.07), 0.4, 0.04],
      [metal(3100, 0.08), 0.12, 0.085],
    ),
  },
  'fire-shotgun': {
    level: -13,
    wave: report(
      { bark: 420, weight: 68, seconds: 0.36, crack: 0.6 },
      [blast([6000, 1500], 0.16), 0.4],
      [clack(800, 0.07), 0.3, 0.27],
      [rustle(1800, 0.08), 0.1, 0.3],
      [clack(1150, 0.07), 0.36, 0.38],
    ),
  },
  // A cough, no louder than the action cycling.
  'fire-silenced': {
    level: -24,
    wave: mix(
      [blast([2600, 500], 0.07), 1],
      [thump([260, 120], 0.05), 0.6],
      [clack(1700, 0.04), 0.6, 0.03],
    ),
  },
  // The pin, and the lever flying off.
  'fire-grenade': {
    level: -26,
    wave: mix([clack(2800), 0.8], [clack(1700), 1, 0.06], [metal(2500, 0.22), 0.45, 0.07]),
  },
  'fire-launcher': {
    level: -16,
    wave: mix(
      [drive(mix([thump([330, 90], 0.18), 1], [blast([2200, 200], 0.14), 0.7]), 2), 1],
      [decay(hiss('band', [420, 260], 0.25, 9)), 0.5],
      [clack(1100), 0.2, 0.19],
    ),
  },
  'fire-rocket': {
    level: -14,
    wave: mix(
      [report({ bark: 380, weight: 70, seconds: 0.2, crack: 0.7 }), 1],
      [drive(rustle([2600, 600], 0.5, 300), 3), 0.55, 0.02],
      [whoosh([300, 110], 0.5, 1, 0.2), 0.5],
    ),
  },
  // A capacitor's snap, the arc, and the whine of recharging.
  'fire-laser': {
    level: -18,
    wave: mix(
      [crack(4000, 0.02), 0.8],
      [drive(decay(flutter(tone([2600, 320], 0.17, 2), 19, 0.8)), 2), 0.7],
      [decay(flutter(hiss('band', [6000, 2000], 0.15, 2), 17, 1)), 0.6],
      [thump([240, 80], 0.08), 0.5],
      [whoosh([2500, 5200], 0.2, 25), 0.07, 0.12],
    ),
  },
  'fire-bow': {
    level: -21,
    wave: mix(
      [clack(700, 0.04), 0.8],
      [decay(tone([175, 140], 0.22, 3)), 0.6],
      [thump([220, 90], 0.06), 0.7],
      [whoosh([3200, 1200], 0.2, 3, 0.25), 0.35, 0.01],
    ),
  },
};
