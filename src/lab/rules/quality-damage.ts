import { MOUNT_IDS, MOUNT_NAMES } from '../../roster/vehicles.ts';
import {
  behindCover,
  consciousness,
  damage,
  heavyDamage,
  prepareHeavy,
} from '../../rulesets/quality/rules/damage.ts';
import { fireRoll } from '../../rulesets/quality/rules/fire.ts';
import { ordnanceOf } from '../../rulesets/quality/rules/gear.ts';
import { successesOf } from '../../rulesets/quality/rules/task.ts';
import {
  classStruck,
  penetration,
  preparePenetration,
} from '../../rulesets/quality/rules/vehicle.ts';
import { flag, LabError, oneOf, optional, whole } from '../inputs.ts';
import { CONSCIOUSNESS, toned, WRECKAGE } from '../legends.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { coverShifts } from '../shifts.ts';
import { COMBAT_DIE, COVER_KIND, dieOrNone, levelDie, realDie } from './common.ts';

export const ARMOUR = levelDie('Armour die');
export const SIZE = whole('Size class', [1, 20], [1, 5]);
export const MULTIPLIER = whole('Impact multiplier', [1, 20], [1, 4]);
export const ARMOUR_CLASS = whole('Armour class', [0, 20], [0, 5]);
export const FLANK = flag('From the side or rear');

export const QUALITY_DAMAGE: readonly PublicRule[] = [
  publicRule({
    id: 'quality.fire',
    title: 'Fire roll',
    gist: 'a shot against the range die and the cover die',
    cites: 'Q5, Q13',
    inputs: {
      quality: COMBAT_DIE,
      skill: levelDie('Skill die'),
      range: realDie('Range die'),
      cover: dieOrNone('Cover die'),
    },
    example: { quality: 8, skill: 8, range: 4, cover: 6 },
    rule: fireRoll,
    prepare: asItIs,
    answer: (result) => (result === 'fail' ? 'miss' : result),
    legend: toned({ botch: 'stopped', miss: 'neutral', minor: 'suppression', major: 'severe' }),
    goals: ['major'],
    suppression: (result) => Math.sign(successesOf(result)),
  }),
  publicRule({
    id: 'quality.damage',
    title: 'Damage',
    gist: 'the wounds from impact dice against armour',
    cites: 'Q7, Q14, Q15',
    inputs: {
      impact: levelDie('Impact die'),
      armour: ARMOUR,
      firepower: optional(whole('Firepower', [0, 20], [1, 6]), 1),
      firepowerDie: dieOrNone('Or a firepower die'),
      multiplier: optional(MULTIPLIER, 1),
      cover: COVER_KIND,
    },
    example: { impact: 10, armour: 6, firepower: 2 },
    axis: 'Wounds',
    rule: damage,
    prepare({ cover, ...input }) {
      if (input.firepowerDie > 0 && input.firepower > 1)
        throw new LabError('give firepower or firepowerDie, not both', 'firepower');
      return behindCover(input, cover);
    },
    answer: asItIs,
    shifts: (given, input) => coverShifts(given, input, given.cover),
  }),
  publicRule({
    id: 'quality.heavy',
    title: 'Heavy weapon',
    gist: 'the wounds that a heavy weapon deals a soldier',
    cites: 'Q26, Q29',
    inputs: { size: SIZE, armour: ARMOUR, multiplier: optional(MULTIPLIER, 2), cover: COVER_KIND },
    example: { size: 3, armour: 8 },
    axis: 'Wounds',
    rule: heavyDamage,
    prepare: ({ size, armour, multiplier, cover }) =>
      behindCover(prepareHeavy(size, armour, multiplier), cover),
    answer: asItIs,
    shifts: ({ size, armour, cover }, input) =>
      coverShifts(prepareHeavy(size, armour), input, cover),
  }),
  publicRule({
    id: 'quality.consciousness',
    title: 'Staying conscious',
    gist: 'whether a wounded soldier stays conscious',
    cites: 'Q16',
    inputs: { physique: levelDie('Physique die'), wounds: whole('Wounds', [0, 1000], [0, 12]) },
    example: { physique: 8, wounds: 3 },
    rule: consciousness,
    prepare: asItIs,
    answer: asItIs,
    legend: CONSCIOUSNESS,
    goals: ['conscious'],
  }),
  publicRule({
    id: 'quality.vehicle',
    title: 'Vehicle armour',
    gist: 'a heavy weapon’s hit on a vehicle',
    cites: 'Q28',
    inputs: {
      weapon: oneOf('Weapon', MOUNT_IDS, (id) => MOUNT_NAMES[id]),
      size: optional(SIZE, 1),
      armourClass: ARMOUR_CLASS,
      flank: FLANK,
      major: flag('A major success'),
      cover: COVER_KIND,
    },
    example: { weapon: 'mass-driver', size: 2, armourClass: 2 },
    rule: penetration,
    prepare: ({ weapon, size, armourClass, flank, major, cover }) => ({
      ...preparePenetration(ordnanceOf(weapon, size), classStruck(armourClass, !flank), cover),
      major,
    }),
    answer: asItIs,
    legend: WRECKAGE,
    shifts: ({ weapon, size, armourClass, cover }, hit) =>
      coverShifts(preparePenetration(ordnanceOf(weapon, size), armourClass, 'none'), hit, cover),
  }),
];
