import type { Facts } from '../../dice/call.ts';
import { modifiers } from '../../dice/modifier.ts';
import type { Vector } from '../../grid/square.ts';
import { lobRoll } from '../../rulesets/2d6/rules/attack.ts';
import { type Check, skillRoll } from '../../rulesets/2d6/rules/check.ts';
import { coma, knockout, poison } from '../../rulesets/2d6/rules/injury.ts';
import { agilityOrder } from '../../rulesets/2d6/rules/order.ts';
import { displacing } from '../displacement.ts';
import { grouped, type Input, optional, whole } from '../inputs.ts';
import { GRADES, toned } from '../legends.ts';
import { modifierList, modifiersIn, modifiersText } from '../modifier-list.ts';
import { asItIs, type PublicRule, publicRule } from '../public-rule.ts';
import { ENTRANTS, WHO_IS_FIRST } from './common.ts';

export function skillNumber(label: string): Input<number> {
  return whole(label, [-100, 100], [2, 18]);
}

export function attribute(label: string): Input<number> {
  return whole(label, [0, 100], [5, 14]);
}

export const LEVEL = optional(whole('Skill level', [0, 100], [0, 8]), 0);
export const ENDURANCE = attribute('Endurance');
export const SKILLED = {
  number: skillNumber('Skill number'),
  level: LEVEL,
  modifiers: modifierList('Named modifiers'),
};

export function checkIn(given: {
  number: number;
  level: number;
  modifiers: string;
  modifier?: number;
}): Check {
  const { number, level, modifier = 0 } = given;
  return {
    number,
    level,
    modifiers: [...modifiers({ modifier }), ...modifiersIn(given.modifiers)],
  };
}

export function factsOfCheck({ number, level, modifiers: list }: Check): Facts {
  return { number, level, modifiers: modifiersText(list) };
}

const CHECK = {
  inputs: { ...SKILLED, modifier: optional(whole('Modifier', [-100, 100], [-10, 5]), 0) },
  example: { number: 10, level: 3 },
  prepare: checkIn,
  recall: factsOfCheck,
};

const SPEED = optional(whole('Weapon Speed', [-100, 100], [-5, 3]), 0);

export const ROLL_UNDER_CHECKS: readonly PublicRule[] = [
  publicRule({
    ...CHECK,
    id: '2d6.check',
    title: 'Skill roll',
    gist: 'a roll under a skill number',
    cites: 'U1 to U5, U11, U13 to U16',
    rule: skillRoll,
    answer: ({ grade }) => grade,
    legend: GRADES,
    goals: ['success'],
  }),
  publicRule({
    ...CHECK,
    ...displacing<{ readonly by: Vector }>('Where it lands', ({ by }) => by),
    id: '2d6.throw',
    title: 'Grenade scatter',
    gist: 'the square on which a grenade comes down, walls aside',
    cites: 'U32, A10',
    rule: lobRoll,
  }),
  publicRule({
    id: '2d6.knockout',
    title: 'Knockout',
    gist: 'whether one hit knocks a soldier out',
    cites: 'U12',
    inputs: { endurance: ENDURANCE, damage: whole('Damage', [0, 1000], [0, 24]) },
    example: { endurance: 9, damage: 11 },
    rule: knockout,
    prepare: asItIs,
    answer: asItIs,
    legend: toned({ out: 'severe', stands: 'good' }),
  }),
  publicRule({
    id: '2d6.poison',
    title: 'Poison',
    gist: 'how far a poison takes effect',
    cites: 'U17',
    inputs: { endurance: ENDURANCE, strength: attribute('The poison’s strength') },
    example: { endurance: 10, strength: 11 },
    rule: poison,
    prepare: asItIs,
    answer: asItIs,
    legend: toned({ full: 'severe', lesser: 'suppression' }),
  }),
  publicRule({
    id: '2d6.coma',
    title: 'Coma',
    gist: 'the most days that a coma lasts',
    cites: 'U14',
    inputs: { endurance: ENDURANCE },
    example: { endurance: 9 },
    axis: 'Days',
    rule: coma,
    prepare: asItIs,
    recall: asItIs,
    answer: asItIs,
  }),
  publicRule({
    ...WHO_IS_FIRST,
    id: '2d6.order',
    title: 'Order of play',
    gist: 'which of two soldiers acts first',
    cites: 'U6, A9',
    inputs: {
      ...grouped(ENTRANTS[0], { agility: attribute('Agility'), speed: SPEED }),
      ...grouped(ENTRANTS[1], { rival: attribute('Agility'), rivalSpeed: SPEED }),
    },
    example: { agility: 9, rival: 9 },
    rule: agilityOrder,
    prepare: ({ agility, speed, rival, rivalSpeed }) => [
      { name: ENTRANTS[0], agility, speed },
      { name: ENTRANTS[1], agility: rival, speed: rivalSpeed },
    ],
    recall: ([own, rival = own]) =>
      own && rival
        ? { agility: own.agility, speed: own.speed, rival: rival.agility, rivalSpeed: rival.speed }
        : null,
  }),
];
