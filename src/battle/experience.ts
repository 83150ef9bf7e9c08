import { sum } from '../numbers/sum.ts';
import type { Skill } from '../roster/character.ts';
import type { Referee } from './referee.ts';
import type { Soldier, SoldierId } from './state.ts';
import type { Summary } from './summary.ts';

/** Points of experience, by the skill that earned them. */
export type Earned = Readonly<Partial<Record<Skill, number>>>;

/** The part of a sheet that says what he has learned in this battle (Q36, U18). */
export interface Learner {
  readonly experience: Earned;
}

export function earnedBy({ sheet }: Soldier<Learner>): Earned {
  return sheet.experience;
}

/** Experience on a skill: one point, unless more are given. */
export function earnPoint(referee: Referee<Learner>, id: SoldierId, skill: Skill, gain = 1): void {
  const { experience } = referee.soldier(id).sheet;
  const earned = { ...experience, [skill]: (experience[skill] ?? 0) + gain };
  referee.change(id, { sheet: { experience: earned } });
}

/** The line of a sheet that sums it, once there is any. */
export function experienceLines(
  { sheet }: Soldier<Learner>,
  name = 'Experience',
): Summary['sheet'] {
  const earned = sum(Object.values(sheet.experience));
  return earned > 0 ? [{ name, value: String(earned) }] : [];
}
