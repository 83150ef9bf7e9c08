import type { Legend } from '../../battle/prospect.ts';
import type { Facts } from '../../dice/call.ts';
import { modifiers } from '../../dice/modifier.ts';
import { readWounding, woundings } from '../../rulesets/2d6/injuries.ts';
import {
  attackRoll,
  blastRoll,
  type Defence,
  type Wounding,
  woundingAttack,
} from '../../rulesets/2d6/rules/attack.ts';
import { plainCheck, targetOf } from '../../rulesets/2d6/rules/check.ts';
import { type Damage, damageRoll } from '../../rulesets/2d6/rules/damage.ts';
import { type Gunshot, grenadeDamage, prepareGunshot } from '../../rulesets/2d6/rules/gear.ts';
import { GUARDS } from '../../rulesets/2d6/sheet.ts';
import { grouped, oneOf, optional, whole } from '../inputs.ts';
import { without } from '../legends.ts';
import { modifierList, modifiersIn, modifiersText } from '../modifier-list.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import {
  attribute,
  checkIn,
  ENDURANCE,
  factsOfCheck,
  LEVEL,
  SKILLED,
  skillNumber,
} from './2d6-checks.ts';
import { EXTENT, GUN, SOFT, SQUARES, WORN, ZERO_G } from './common.ts';

export const DAMAGE = {
  dice: whole('Damage dice', [1, 30], [1, 6]),
  bonus: optional(whole('Damage bonus', [-100, 100], [-7, 10]), 0),
};

export function damageIn(given: { dice: number; bonus: number; bonuses?: string }): Damage {
  const { dice, bonus, bonuses = '' } = given;
  return { dice, modifiers: [...modifiers({ bonus }), ...modifiersIn(bonuses)] };
}

const FRAME = { endurance: ENDURANCE, left: whole('Damage he can still take', [1, 1000], [1, 45]) };
const SOLDIER = { number: 10, level: 3, endurance: 9, left: 27 };

const DEFENCE = {
  defence: optional(skillNumber('Dodge or parry number'), 7),
  defenceLevel: { ...LEVEL, label: 'Dodge or parry level' },
};

interface Guarding {
  readonly guard: (typeof GUARDS)[number];
  readonly defence: number;
  readonly defenceLevel: number;
}

function defenceIn({ guard, defence, defenceLevel }: Guarding): Defence | null {
  return guard === 'stand'
    ? null
    : { kind: guard, check: { ...plainCheck(defence), level: defenceLevel } };
}

function factsOfDefence(defence: Defence | null): Facts {
  if (!defence) return {};
  return {
    guard: defence.kind,
    defence: targetOf(defence.check),
    defenceLevel: defence.check.level,
  };
}

function legendFor(guard: Guarding['guard'], toxin: number): Legend<string> {
  const legend = woundings(guard === 'parry' ? 'Parried' : 'Dodged');
  return without(legend, guard === 'stand' ? 'resisted' : '', toxin > 0 ? '' : 'poisoned');
}

const WOUNDING = {
  answer: readWounding,
  goals: ['hurt'],
  amount: { name: 'damage', of: ({ damage }: Wounding): number => damage },
};

export const ROLL_UNDER_ATTACKS: readonly PublicRule[] = [
  publicRule({
    ...WOUNDING,
    id: '2d6.shot',
    title: 'Shot',
    gist: 'a shot, from the skill roll to the knockout',
    cites: 'U1, U4, U7, U10 to U12, U17, U32',
    inputs: {
      ...grouped('Shooter', {
        weapon: GUN,
        squares: SQUARES,
        ...SKILLED,
        zeroG: ZERO_G,
        strength: optional(attribute('Strength, for a bow'), 9),
      }),
      ...grouped('Target', {
        armour: WORN,
        cover: EXTENT,
        soft: SOFT,
        ...FRAME,
        guard: optional(oneOf('Standing order', ['stand', 'dodge']), 'stand'),
        ...DEFENCE,
      }),
    },
    example: { ...SOLDIER, weapon: 'assault-rifle', squares: 8, armour: 'vest' },
    rule: woundingAttack,
    prepare(shot) {
      const { modifiers: own, damage, toxin } = prepareGunshot(shot);
      const check = checkIn(shot);
      return {
        attack: { ...check, modifiers: [...own, ...check.modifiers] },
        defence: defenceIn(shot),
        damage,
        frame: { endurance: shot.endurance, left: shot.left, toxin },
      };
    },
    recall({ attack, defence, frame }, facts) {
      if (!('weapon' in facts)) return null;
      const others = attack.modifiers.slice(prepareGunshot(facts as Gunshot).modifiers.length);
      return {
        ...facts,
        ...factsOfCheck({ ...attack, modifiers: others }),
        ...factsOfDefence(defence),
        ...frame,
      };
    },
    legend: (shot) => legendFor(shot.guard, prepareGunshot(shot).toxin),
  }),
  publicRule({
    ...WOUNDING,
    id: '2d6.blow',
    title: 'Melee',
    gist: 'a blow or a thrown knife, met by a dodge or a parry',
    cites: 'U4, U7 to U9, U12',
    inputs: {
      ...grouped('Attacker', {
        ...SKILLED,
        ...DAMAGE,
        bonuses: modifierList('Named damage modifiers'),
      }),
      ...grouped('Defender', {
        guard: optional(oneOf('Standing order', GUARDS), 'stand'),
        ...DEFENCE,
        ...FRAME,
      }),
    },
    example: { ...SOLDIER, dice: 2, bonuses: 'sword +2, Strength +3', guard: 'parry', defence: 9 },
    rule: woundingAttack,
    prepare: (blow) => ({
      attack: checkIn(blow),
      defence: defenceIn(blow),
      damage: damageIn(blow),
      frame: { endurance: blow.endurance, left: blow.left, toxin: 0 },
    }),
    recall: ({ attack, defence, damage, frame }) => ({
      ...factsOfCheck(attack),
      dice: damage.dice,
      bonuses: modifiersText(damage.modifiers),
      ...factsOfDefence(defence),
      ...frame,
    }),
    legend: ({ guard }) => legendFor(guard, 0),
  }),
  publicRule({
    ...WOUNDING,
    id: '2d6.blast',
    title: 'Blast',
    gist: 'one soldier in a grenade’s blast',
    cites: 'U12, U32',
    inputs: { ...SKILLED, number: skillNumber('Dodge skill number'), armour: WORN, ...FRAME },
    example: { ...SOLDIER, number: 7, level: 0, armour: 'vest' },
    rule: blastRoll,
    prepare: (caught) => ({
      dodge: checkIn(caught),
      damage: grenadeDamage(caught.armour),
      frame: { endurance: caught.endurance, left: caught.left, toxin: 0 },
    }),
    recall: ({ dodge, frame }, facts) => ({ ...factsOfCheck(dodge), ...facts, ...frame }),
    legend: without(legendFor('dodge', 0), 'fumble', 'miss'),
  }),
  publicRule({
    id: '2d6.attack',
    title: 'Attack damage',
    gist: 'the damage of an attack that may be resisted',
    cites: 'U4, U7, U9',
    inputs: {
      number: SKILLED.number,
      ...DAMAGE,
      level: LEVEL,
      defence: optional(whole('Defence, or 0 for none', [-100, 100], [0, 18]), 0),
    },
    example: { number: 10, dice: 2, bonus: 7, level: 3, defence: 8 },
    axis: 'Damage',
    rule: attackRoll,
    prepare: (given) => ({
      attack: { ...plainCheck(given.number), level: given.level },
      defence: defenceIn({
        guard: given.defence === 0 ? 'stand' : 'dodge',
        defence: given.defence,
        defenceLevel: 0,
      }),
      damage: damageIn(given),
    }),
    answer: ({ damage }) => damage,
  }),
  publicRule({
    id: '2d6.damage',
    title: 'Damage roll',
    gist: 'damage dice and their bonus, with at least 1 for each die',
    cites: 'U9',
    inputs: DAMAGE,
    example: { dice: 3, bonus: -1 },
    axis: 'Damage',
    rule: damageRoll,
    prepare: damageIn,
    answer: asItIs,
  }),
];
