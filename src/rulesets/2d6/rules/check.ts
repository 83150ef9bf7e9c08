import { type Modifier, showSum, total } from '../../../dice/modifier.ts';
import { type Dice, defineRule } from '../../../dice/rule.ts';

/** A roll under a skill number. */
export interface Check {
  /** The SN, with the skill's level already in it. */
  readonly number: number;
  readonly level: number;
  /** They change the SN, and never the level (U3). */
  readonly modifiers: readonly Modifier[];
}

type Grade = 'fumble' | 'fail' | 'success' | 'critical';

export interface Checked {
  readonly grade: Grade;
  /** The SN less the roll, at least 1. Zero for a failure (U1). */
  readonly pass: number;
  readonly doubleOne: boolean;
}

export const DIFFICULTY = { Moderate: -3, Hard: -6, Impossible: -10 } as const;

export function difficultyModifier(name: keyof typeof DIFFICULTY): Modifier {
  return { name, amount: DIFFICULTY[name] };
}

export function targetOf({ number, modifiers: list }: Check): number {
  return number + total(list);
}

/** A roll with no level: an attribute, which is its own SN and ignores wounds (U5, U12). */
export function plainCheck(number: number, list: readonly Modifier[] = []): Check {
  return { number, level: 0, modifiers: list };
}

const DOUBLE_ONE = 2;
const DOUBLE_SIX = 12;

export function rollTwo(dice: Dice): number {
  return dice.roll(6) + dice.roll(6);
}

function succeeds(roll: number, target: number): boolean {
  return roll === DOUBLE_ONE || (roll !== DOUBLE_SIX && roll < target);
}

/** Such as "under 7", for a preview. Double 1 succeeds however low the SN (U4). */
export function showNeeded(check: Check): string {
  const target = targetOf(check);
  return target > DOUBLE_ONE + 1 ? `under ${target}` : 'only on double 1';
}

function verdictOn({ grade, pass }: Checked): string {
  if (pass === 0) return grade === 'fumble' ? 'a fumble' : 'fails';
  return `passes by ${pass}${grade === 'critical' ? ', a critical' : ''}`;
}

/** 2d6 under the SN. Double 1 always succeeds, and double 6 always fails and may fumble (U1 to U5). */
export const skillRoll = defineRule<Check, Checked>({
  id: '2d6.check',
  number: 'U1',
  run(input, dice) {
    const target = targetOf(input);
    const roll = rollTwo(dice);
    if (!succeeds(roll, target)) {
      const fumbles = roll === DOUBLE_SIX && !succeeds(rollTwo(dice), target);
      return { grade: fumbles ? 'fumble' : 'fail', pass: 0, doubleOne: false };
    }
    const doubleOne = roll === DOUBLE_ONE;
    return {
      grade: doubleOne || roll < input.level ? 'critical' : 'success',
      pass: Math.max(1, target - roll),
      doubleOne,
    };
  },
  tell({ number, modifiers: list }, [first = 0, second = 0, third, fourth = 0], outcome) {
    const rolled = third === undefined ? first + second : `Double 6, then ${third + fourth},`;
    return `${rolled} against SN ${showSum(number, list)}: ${verdictOn(outcome)}`;
  },
});

/** Ties go to the defender, and his double 1 always holds (U7). */
export function holdsOff(defender: Checked, attacker: Checked): boolean {
  return defender.doubleOne || defender.pass >= attacker.pass;
}
