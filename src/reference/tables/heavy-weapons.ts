import { upTo } from '../../numbers/range.ts';
import { nameOf } from '../../roster/character.ts';
import { CHASSIS, MOUNT_IDS, MOUNT_NAMES, type MountId } from '../../roster/vehicles.ts';
import { heavyDamage, prepareHeavy } from '../../rulesets/quality/rules/damage.ts';
import { multipliedDie, ordnanceOf, POWER } from '../../rulesets/quality/rules/gear.ts';
import { beam, torpedo } from '../../rulesets/quality/rules/ships-guns.ts';
import { hitOn, onMount } from '../../rulesets/quality/rules/shot.ts';
import { diceAskedBy, outcomeOn } from '../specimens.ts';
import { across, BLANK, die, type Table, table, yesOrNo } from '../table.ts';

const CLASSES = upTo(1, 5);

/** A gunner who rolls no dice of his own, so that the first one asked for is the difficulty. */
const UNTRAINED = { quality: 0, skill: 0 };

/** Armour rolls, against an impact of 6. */
const ARMOUR_ROLLS = { 'Armour holds': 6, 'Impact is higher': 5, 'Over double': 2 };

function armourOf(armourClass: number, fromFront: boolean): string {
  const hit = hitOn(POWER.rpg, armourClass, fromFront, 'none');
  const isProof = !hitOn(POWER.carbine, armourClass, fromFront, 'none');
  const rolled = hit ? multipliedDie(hit.armour, hit.armourMultiplier) : BLANK;
  return isProof ? `${rolled}, proof against small arms` : rolled;
}

function impactOf(mount: MountId, size: number): string {
  const ordnance = ordnanceOf(mount, size);
  return ordnance.size === size ? multipliedDie(ordnance.impact, ordnance.multiplier) : BLANK;
}

export const HEAVY_WEAPON_TABLES: readonly Table[] = [
  table(
    'Q26',
    'P',
    'Wounds from a heavy weapon',
    CLASSES,
    ['Class', (size) => size],
    ...across(
      Object.entries(ARMOUR_ROLLS),
      ([name]) => name,
      (size: number, [, roll]) => outcomeOn(heavyDamage, prepareHeavy(size, 12), roll, 3),
    ),
  ),
  table(
    'Q28',
    'R',
    'Vehicle armour',
    [0, ...CLASSES],
    ['Class', (armourClass) => armourClass || 'None'],
    ['Front', (armourClass) => armourOf(armourClass, true)],
    ['Side or rear', (armourClass) => armourOf(armourClass, false)],
  ),
  table(
    'Q28',
    'R',
    'Mounts and their impact',
    CLASSES,
    ['Class', (size) => size],
    ...across(
      MOUNT_IDS,
      (mount) => MOUNT_NAMES[mount],
      (size: number, mount) => impactOf(mount, size),
    ),
    ['Band, in squares', (size) => onMount('autocannon', size).band],
  ),
  table(
    'Q30',
    'A',
    'Vehicles',
    Object.values(CHASSIS),
    ['Vehicle', ({ name }) => name],
    ['Move points', ({ movePoints }) => movePoints],
    ['Seats', ({ seats }) => seats],
    ['Flies', ({ flies }) => yesOrNo(flies)],
    ['Driven with', ({ seats, skill }) => (seats > 0 ? nameOf(skill) : BLANK)],
  ),
  table(
    'Q31',
    'P',
    'A torpedo’s difficulty',
    upTo(2, 6),
    ['Target number', (target) => `${target}+`],
    [
      'Die',
      (target) =>
        diceAskedBy(torpedo, { ...UNTRAINED, target })
          .map(die)
          .join(),
    ],
  ),
  table(
    'Q32',
    'P',
    'A beam’s difficulty',
    upTo(0, 2),
    ['Screen', (screen) => (screen ? `Level ${screen}` : 'None')],
    [
      'Die',
      (screen) =>
        diceAskedBy(beam, { ...UNTRAINED, dice: 1, screen })
          .map(die)
          .join(),
    ],
  ),
];
