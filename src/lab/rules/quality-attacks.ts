import {
  CASUALTIES,
  MELEE_CASUALTIES,
  readCasualty,
} from '../../rulesets/quality/printed/casualties.ts';
import { assault, type Casualty, meleeAssault } from '../../rulesets/quality/rules/attack.ts';
import {
  type CloseCombat,
  closeCombat,
  type MeleeKind,
  prepareCloseCombat,
} from '../../rulesets/quality/rules/close-combat.ts';
import { prepareHeavy } from '../../rulesets/quality/rules/damage.ts';
import { ARMOUR_DIE, isHeavy, POWER } from '../../rulesets/quality/rules/gear.ts';
import { harmOf } from '../../rulesets/quality/rules/shot.ts';
import { successesOf } from '../../rulesets/quality/rules/task.ts';
import { grouped, oneOf, optional, whole } from '../inputs.ts';
import { without } from '../legends.ts';
import { type PublicRule, publicRule } from '../public-rule.ts';
import { type Shift, shift } from '../shifts.ts';
import { levelDie, WORN } from './common.ts';
import { ARMOUR, MULTIPLIER, SIZE } from './quality-damage.ts';

export const VICTIM = {
  physique: levelDie('Physique die'),
  wounds: optional(whole('Wounds already', [0, 1000], [0, 11]), 0),
};

const WOUNDING = {
  answer: readCasualty,
  goals: ['wounded'],
  amount: { name: 'wounds', of: ({ wounds }: Casualty): number => wounds },
};

export const UNDER_FIRE = {
  ...WOUNDING,
  legend: CASUALTIES,
  suppression: ({ result, state }: Casualty): number =>
    state === 'conscious' ? Math.sign(successesOf(result)) : 0,
};

const ATTACKER = {
  quality: levelDie('Quality die'),
  skill: levelDie('Skill die'),
  weapon: optional(oneOf<MeleeKind>('Weapon', ['none', 'melee', 'power']), 'none'),
};
const DEFENDER = { defence: levelDie('Better fighting skill'), armour: ARMOUR };
const STRENGTH = levelDie('His Physique die');

interface Blow {
  readonly quality: number;
  readonly skill: number;
  readonly weapon: MeleeKind;
  readonly defence: number;
  readonly armour: number;
}

function combatIn(
  { quality, skill, defence, armour, weapon }: Blow,
  strength: number,
): CloseCombat {
  return prepareCloseCombat({ quality, skill, difficulty: defence }, strength, armour, weapon);
}

function weaponShifts(blow: Blow, strength: number, combat: CloseCombat): (Shift | null)[] {
  return [
    shift('Impact', [strength, combat.impact], `a ${blow.weapon} weapon`, 'Q25'),
    shift('Armour', [blow.armour, combat.armour], 'the impact die can go no higher', 'Q7'),
  ];
}

export const QUALITY_ATTACKS: readonly PublicRule[] = [
  publicRule({
    ...UNDER_FIRE,
    id: 'quality.blast',
    title: 'Blast',
    gist: 'one soldier in a grenade’s blast',
    cites: 'Q14, Q16, Q37',
    inputs: { armour: WORN, ...VICTIM },
    example: { armour: 'vest', physique: 8 },
    rule: assault,
    prepare: ({ armour, ...victim }) => ({
      fire: null,
      harm: harmOf(POWER.grenade, ARMOUR_DIE[armour], 'none'),
      victim,
    }),
    recall: ({ fire, harm, victim }, facts) =>
      fire || isHeavy(harm) ? null : { ...facts, ...victim },
    legend: without(CASUALTIES, 'botch', 'miss'),
  }),
  publicRule({
    ...WOUNDING,
    id: 'quality.blow',
    title: 'Melee',
    gist: 'close combat, to the defender’s staying conscious',
    cites: 'Q16, Q17, Q25',
    inputs: {
      ...grouped('Attacker', { ...ATTACKER, strength: STRENGTH }),
      ...grouped('Defender', { ...DEFENDER, ...VICTIM }),
    },
    example: {
      quality: 8,
      skill: 8,
      strength: 8,
      weapon: 'melee',
      defence: 6,
      armour: 6,
      physique: 8,
    },
    rule: meleeAssault,
    prepare: (blow) => ({
      ...combatIn(blow, blow.strength),
      victim: { physique: blow.physique, wounds: blow.wounds },
    }),
    recall: ({ contest, victim }, facts) => ({
      ...contest,
      defence: contest.difficulty,
      ...facts,
      ...victim,
    }),
    legend: without(MELEE_CASUALTIES, 'botch'),
    shifts: (blow, combat) => weaponShifts(blow, blow.strength, combat),
  }),
  publicRule({
    id: 'quality.melee',
    title: 'Melee wounds',
    gist: 'the wounds from close combat',
    cites: 'Q25',
    inputs: {
      ...grouped('Attacker', { ...ATTACKER, physique: STRENGTH }),
      ...grouped('Defender', DEFENDER),
    },
    example: { quality: 8, skill: 8, physique: 8, weapon: 'melee', defence: 6, armour: 6 },
    axis: 'Wounds',
    rule: closeCombat,
    prepare: (blow) => combatIn(blow, blow.physique),
    answer: ({ wounds }) => wounds,
    shifts: (blow, combat) => weaponShifts(blow, blow.physique, combat),
  }),
  publicRule({
    ...WOUNDING,
    id: 'quality.crew',
    title: 'Crew of a wreck',
    gist: 'one of the crew of a disabled or destroyed vehicle',
    cites: 'Q26, Q29',
    inputs: { size: SIZE, multiplier: optional(MULTIPLIER, 2), armour: ARMOUR, ...VICTIM },
    example: { size: 2, armour: 6, physique: 8 },
    rule: assault,
    prepare: ({ size, armour, multiplier, ...victim }) => ({
      fire: null,
      harm: prepareHeavy(size, armour, multiplier),
      victim,
    }),
    recall: ({ fire, harm, victim }) => (!fire && isHeavy(harm) ? { ...harm, ...victim } : null),
    legend: without(CASUALTIES, 'botch', 'miss', 'suppressed'),
  }),
];
