import { heldGun } from '../../battle/armed.ts';
import { maximumDamage } from '../../battle/damage.ts';
import type { Job } from '../../battle/mission.ts';
import type { RollLine } from '../../battle/prospect.ts';
import type { Trial } from '../../battle/trial.ts';
import { callOf } from '../../dice/call.ts';
import { listModifiers, type Modifier, modifiers } from '../../dice/modifier.ts';
import { mapOdds, oddsOf } from '../../dice/odds.ts';
import {
  type Character,
  levelOf,
  nameOf,
  type Quality,
  qualityOf,
  type Skill,
} from '../../roster/character.ts';
import { KIT } from '../../roster/kit.ts';
import { loadOfWeapon } from '../../roster/load.ts';
import {
  type Check,
  type Checked,
  type DIFFICULTY,
  difficultyModifier,
  showNeeded,
  skillRoll,
} from './rules/check.ts';
import { injuryPenalty } from './rules/injury.ts';
import { bladeOf, type Fighter, type RollUnderSheet } from './sheet.ts';
import { tick } from './ticks.ts';

export function penaltyOf({ character, sheet }: Fighter): number {
  return injuryPenalty(sheet.damage, maximumDamage(character));
}

export const DODGE: Skill = 'acrobatics';

/** The base of a quality's skills (U31). */
export function baseOf(character: Character, quality: Quality): number {
  return 4 + levelOf(character, quality);
}

/** The base and the level, or half the base for a skill never learned. Everyone can dodge (U2, U31). */
export function skillNumber(character: Character, skill: Skill): number {
  const base = baseOf(character, qualityOf(skill));
  const level = levelOf(character, skill);
  return level > 0 || skill === DODGE ? base + level : Math.floor(base / 2);
}

/** The points that raise a skill: its present SN (U20). */
export function raiseCost(character: Character, skill: Skill): number {
  return skillNumber(character, skill);
}

export const TOXIN_PENALTY = 2;

/** A skill roll, less what his injuries and any toxin take (U11, U17). */
export function checkOf(fighter: Fighter, skill: Skill, others: readonly Modifier[] = []): Check {
  const { character, sheet } = fighter;
  return {
    number: skillNumber(character, skill),
    level: levelOf(character, skill),
    modifiers: [
      ...others,
      ...modifiers({ injury: -penaltyOf(fighter), toxin: sheet.sickened ? -TOXIN_PENALTY : 0 }),
    ],
  };
}

/** Three less the slots of what he holds (U32). */
export function speedOf(fighter: Fighter): number {
  const carried = fighter.character.weapons[heldGun(fighter)?.place ?? -1];
  const blade = bladeOf(fighter);
  if (carried) return 3 - loadOfWeapon(carried).slots;
  return 3 - (blade && blade !== 'bayonet' ? KIT[blade].slots : 0);
}

/** A roll as a preview lists it. */
export function checkLine(verb: string, check: Check, name: string, rule: string): RollLine {
  const detail = [`${name} SN ${check.number}`, listModifiers(check.modifiers)]
    .filter(Boolean)
    .join(', ');
  return { dice: [6, 6], headline: `${verb} ${showNeeded(check)}`, detail, rule };
}

/** A scenario's difficulty die, as a task's modifier. The easier ones have none (A11). */
export const TASKS: Readonly<Record<number, keyof typeof DIFFICULTY>> = {
  10: 'Moderate',
  12: 'Hard',
  20: 'Impossible',
};

/** A job as a skill roll, in which a critical counts twice (A11). */
export function jobRoll(fighter: Fighter, { skill, difficulty }: Job): Trial<RollUnderSheet> {
  const task = TASKS[difficulty];
  const input = checkOf(fighter, skill, task ? [difficultyModifier(task)] : []);
  const successes = ({ grade, pass }: Checked): number =>
    grade === 'critical' ? 2 : Math.sign(pass);
  return {
    odds: mapOdds(oddsOf(skillRoll, input), successes),
    roll: checkLine('Succeeds', input, nameOf(skill), 'A11'),
    call: callOf(skillRoll, input),
    attempt(referee, purpose) {
      const checked = referee.roll(skillRoll, input, { soldier: fighter.id, purpose });
      tick(referee, fighter.id, skill, input);
      return successes(checked);
    },
  };
}
