import { defineRule, type Rule } from '../../../dice/rule.ts';
import { sumOf } from '../../../numbers/sum.ts';
import { type Character, levelOf, MOTIVATIONS, type Skill } from '../../../roster/character.ts';
import { CHASSIS, type VehicleKind } from '../../../roster/vehicles.ts';
import { rollLevel } from './dice.ts';

export const MOST_SUPPRESSION = 3;
export const OVERRIDE_NEEDS = 3;

const INFANTRY_SKILLS: readonly Skill[] = [
  'infantry-tactics',
  'small-arms',
  'melee',
  'unarmed-combat',
];
const CREW_SKILLS: readonly Skill[] = ['vehicle-weapons', 'vehicle-tactics', 'endurance'];

/** From 1, the best, to 3: on foot, or as the crew of a kind of vehicle (Q4). */
export function leadershipOf(character: Character, crewing?: VehicleKind): number {
  if (character.motivation) return MOTIVATIONS.indexOf(character.motivation) + 1;
  const skills = crewing ? [...CREW_SKILLS, CHASSIS[crewing].skill] : INFANTRY_SKILLS;
  const sum = sumOf(skills, (skill) => levelOf(character, skill));
  if (sum >= 15) return 1;
  return sum >= 7 ? 2 : 3;
}

export interface RallyInput {
  readonly quality: number;
  readonly leadership: number;
}

/** How many suppressions a rally removes: one for each multiple of Leadership beaten (Q21). */
export const rally = defineRule<RallyInput, number>({
  id: 'quality.rally',
  number: 'Q21',
  run({ quality, leadership }, dice) {
    return Math.min(MOST_SUPPRESSION, Math.floor((rollLevel(dice, quality) - 1) / leadership));
  },
  tell({ leadership }, [face = 1], removed) {
    if (removed === 0) return `${face} does not beat Leadership ${leadership}: no rally`;
    const beaten = removed === 1 ? '' : `${removed} × `;
    return `${face} beats ${beaten}Leadership ${leadership}: removes up to ${removed}`;
  },
});

/** A hero's try at acting while suppressed (Q20). */
export const override = defineRule<{ readonly quality: number }, 'acts' | 'freezes'>({
  id: 'quality.override',
  number: 'Q20',
  run: ({ quality }, dice) => (rollLevel(dice, quality) >= OVERRIDE_NEEDS ? 'acts' : 'freezes'),
  tell: (_, [face = 1], outcome) => `${face}, needs ${OVERRIDE_NEEDS} or more: ${outcome}`,
});

export interface ResolveInput extends RallyInput {
  /** Added to Leadership. */
  readonly threat: number;
}

export function resolveTarget({ leadership, threat }: ResolveInput): string {
  return threat === 0 ? `Leadership ${leadership}` : `Leadership ${leadership} + ${threat}`;
}

function defineResolve(id: string, number: string): Rule<ResolveInput, 'pass' | 'fail'> {
  return defineRule({
    id,
    number,
    run: ({ quality, leadership, threat }, dice) =>
      rollLevel(dice, quality) > leadership + threat ? 'pass' : 'fail',
    tell: (input, [face = 1], outcome) =>
      `${face} ${outcome === 'pass' ? 'beats' : 'does not beat'} ${resolveTarget(input)}`,
  });
}

export const advanceCheck = defineResolve('quality.advance', 'Q22');
export const moraleCheck = defineResolve('quality.morale', 'Q23');
export const communicateCheck = defineResolve('quality.communicate', 'Q24');
