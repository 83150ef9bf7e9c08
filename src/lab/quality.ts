import { MOUNT_IDS } from '../roster/vehicles.ts';
import {
  closeCombat,
  type MeleeKind,
  prepareCloseCombat,
} from '../rulesets/quality/rules/close-combat.ts';
import {
  behindCover,
  consciousness,
  damage,
  heavyDamage,
  prepareHeavy,
} from '../rulesets/quality/rules/damage.ts';
import { DIE_BY_LEVEL } from '../rulesets/quality/rules/dice.ts';
import { type CoverKind, fireRoll, lockOn } from '../rulesets/quality/rules/fire.ts';
import { ordnanceOf } from '../rulesets/quality/rules/gear.ts';
import { override, rally } from '../rulesets/quality/rules/nerves.ts';
import { beam, salvo, shipMissile, torpedo } from '../rulesets/quality/rules/ships-guns.ts';
import { task } from '../rulesets/quality/rules/task.ts';
import { classStruck, penetration, preparePenetration } from '../rulesets/quality/rules/vehicle.ts';
import { die, flag, type Input, LabError, oneOf, optional, whole } from './inputs.ts';
import { asItIs, type PublicRule, publicRule } from './public-rule.ts';

export const LEVEL_DIE: Input<number> = die(DIE_BY_LEVEL);

const GUNNER = { quality: LEVEL_DIE, skill: LEVEL_DIE };
const REAL_DIE = die(DIE_BY_LEVEL.filter((size) => size > 0));
const COVER = optional(oneOf<CoverKind>(['none', 'soft', 'hard']), 'none');

export const QUALITY_RULES: readonly PublicRule[] = [
  publicRule({
    id: 'quality.task',
    summary: 'a quality die and a skill die against a difficulty die (Q6)',
    inputs: { quality: LEVEL_DIE, skill: LEVEL_DIE, difficulty: LEVEL_DIE },
    rule: task,
    prepare: asItIs,
    answer: asItIs,
    order: ['botch', 'fail', 'minor', 'major'],
  }),
  publicRule({
    id: 'quality.fire',
    summary: 'a shot against the range die and the cover die (Q13)',
    inputs: { ...GUNNER, range: REAL_DIE, cover: optional(LEVEL_DIE, 0) },
    rule: fireRoll,
    prepare: asItIs,
    answer: (result) => (result === 'fail' ? 'miss' : result),
    order: ['botch', 'miss', 'minor', 'major'],
  }),
  publicRule({
    id: 'quality.damage',
    summary: 'the wounds from impact dice against armour (Q14, Q15)',
    inputs: {
      impact: LEVEL_DIE,
      armour: LEVEL_DIE,
      firepower: optional(whole(0, 20), 1),
      firepowerDie: optional(LEVEL_DIE, 0),
      multiplier: optional(whole(1, 20), 1),
      cover: COVER,
    },
    rule: damage,
    prepare({ cover, ...input }) {
      if (input.firepowerDie > 0 && input.firepower > 1)
        throw new LabError('give firepower or firepowerDie, not both');
      return behindCover(input, cover);
    },
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.heavy',
    summary: 'the wounds that a heavy weapon deals a soldier (Q26, Q29)',
    inputs: {
      size: whole(1, 20),
      armour: LEVEL_DIE,
      multiplier: optional(whole(1, 20), 2),
      cover: COVER,
    },
    rule: heavyDamage,
    prepare: ({ size, armour, multiplier, cover }) =>
      behindCover(prepareHeavy(size, armour, multiplier), cover),
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.consciousness',
    summary: 'whether a wounded soldier stays conscious (Q16)',
    inputs: { physique: LEVEL_DIE, wounds: whole(0, 1000) },
    rule: consciousness,
    prepare: asItIs,
    answer: asItIs,
    order: ['dead', 'unconscious', 'conscious'],
  }),
  publicRule({
    id: 'quality.rally',
    summary: 'how many suppressions a rally removes (Q21)',
    inputs: { quality: LEVEL_DIE, leadership: whole(1, 3) },
    rule: rally,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.override',
    summary: 'whether a suppressed hero acts (Q20)',
    inputs: { quality: LEVEL_DIE },
    rule: override,
    prepare: asItIs,
    answer: asItIs,
    order: ['freezes', 'acts'],
  }),
  publicRule({
    id: 'quality.melee',
    summary: 'the wounds from close combat (Q25)',
    inputs: {
      ...GUNNER,
      defence: LEVEL_DIE,
      physique: LEVEL_DIE,
      armour: LEVEL_DIE,
      weapon: optional(oneOf<MeleeKind>(['none', 'melee', 'power']), 'none'),
    },
    rule: closeCombat,
    prepare: ({ quality, skill, defence, physique, armour, weapon }) =>
      prepareCloseCombat({ quality, skill, difficulty: defence }, physique, armour, weapon),
    answer: ({ wounds }) => wounds,
  }),
  publicRule({
    id: 'quality.lock-on',
    summary: 'a guided weapon’s lock on an air target (Q27)',
    inputs: { guidance: REAL_DIE, ecm: REAL_DIE },
    rule: lockOn,
    prepare: asItIs,
    answer: (locked) => (locked ? 'locked' : 'fail'),
    order: ['fail', 'locked'],
  }),
  publicRule({
    id: 'quality.vehicle',
    summary: 'a heavy weapon’s hit on a vehicle (Q28)',
    inputs: {
      weapon: oneOf(MOUNT_IDS),
      size: optional(whole(1, 20), 1),
      armourClass: whole(0, 20),
      flank: flag(),
      major: flag(),
      cover: COVER,
    },
    rule: penetration,
    prepare: ({ weapon, size, armourClass, flank, major, cover }) => ({
      ...preparePenetration(ordnanceOf(weapon, size), classStruck(armourClass, !flank), cover),
      major,
    }),
    answer: asItIs,
    order: ['holds', 'disabled', 'destroyed'],
  }),
  publicRule({
    id: 'quality.torpedo',
    summary: 'a torpedo’s damage (Q31)',
    inputs: { ...GUNNER, target: whole(2, 6) },
    rule: torpedo,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.beam',
    summary: 'a beam’s damage, follow-ups included (Q32)',
    inputs: { ...GUNNER, dice: whole(0, 12), screen: optional(whole(0, 2), 0) },
    rule: beam,
    prepare: asItIs,
    answer: asItIs,
  }),
  publicRule({
    id: 'quality.missile',
    summary: 'how a ship’s missile flies (Q33)',
    inputs: GUNNER,
    rule: shipMissile,
    prepare: asItIs,
    answer: asItIs,
    order: ['wild', 'normal', 'screened'],
  }),
  publicRule({
    id: 'quality.salvo',
    summary: 'the missiles of a salvo that are on target (Q34)',
    inputs: GUNNER,
    rule: salvo,
    prepare: asItIs,
    answer: asItIs,
  }),
];
