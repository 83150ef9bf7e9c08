import type { Change } from '../../battle/events.ts';
import type { Learner } from '../../battle/experience.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Soldier, SoldierId } from '../../battle/state.ts';
import type { Label } from '../../battle/summary.ts';
import { clamp } from '../../numbers/range.ts';
import { dieOf } from './rules/dice.ts';
import { leadershipOf, MOST_SUPPRESSION, type ResolveInput } from './rules/nerves.ts';

/** The part of a sheet that Quality Dice's suppression and morale keep. */
export interface Nerves extends Learner {
  readonly suppression: number;
  /** Levels of morale lost to Q23, which suppression's passing does not bring back. */
  readonly moraleLost: number;
  /** The last round in which he tested his morale. */
  readonly testedInRound: number;
  /** How this turn's roll to leave cover went (Q22). */
  readonly advance: 'untested' | 'pass' | 'fail';
  /** Those who have fired at him, the only ones he fires at once Broken. */
  readonly firedOnBy: readonly SoldierId[];
  readonly inPosition: boolean;
}

export const STEADY_NERVES: Nerves = {
  suppression: 0,
  moraleLost: 0,
  testedInRound: 0,
  advance: 'untested',
  firedOnBy: [],
  inPosition: false,
  experience: {},
};

const MORALE = ['Confident', 'Steady', 'Shaken', 'Broken'] as const;
export const SHAKEN = MORALE.indexOf('Shaken');
export const BROKEN = MORALE.indexOf('Broken');

/** How many levels below Confident he is (Q18). */
export function moraleDrop({ moraleLost, suppression }: Nerves): number {
  return Math.min(BROKEN, moraleLost + suppression);
}

export function moraleLabel(nerves: Nerves): Label {
  const drop = moraleDrop(nerves);
  const tone = (['good', 'neutral', 'suppression', 'severe'] as const)[drop] ?? 'severe';
  return { text: MORALE[drop] ?? 'Broken', tone, rule: drop >= SHAKEN ? 'Q22' : 'Q18' };
}

export function nervesChange(sheet: Partial<Nerves>): Change {
  const { suppression } = sheet;
  return suppression === undefined ? { sheet } : { sheet, pinned: suppression > 0 };
}

export function changeNerves(referee: Referee, id: SoldierId, sheet: Partial<Nerves>): void {
  referee.change(id, nervesChange(sheet));
}

/** His Combat die against his Leadership, raised by a threat. */
export function resolveOf({ character }: Soldier<unknown>, threat: number): ResolveInput {
  return { quality: dieOf(character, 'combat'), leadership: leadershipOf(character), threat };
}

/** His suppressions once he has gained some, up to three, or been rid of some (Q18, Q21). */
export function suppressionAfter(suppression: number, gained: number): number {
  return clamp(suppression + gained, 0, MOST_SUPPRESSION);
}

/** Gives a soldier one suppression. */
export function addSuppression(referee: Referee<Nerves>, id: SoldierId, rule: string): void {
  const suppression = suppressionAfter(referee.soldier(id).sheet.suppression, 1);
  changeNerves(referee, id, { suppression });
  const morale = moraleLabel(referee.soldier(id).sheet).text;
  const text = `is suppressed (${suppression} of ${MOST_SUPPRESSION}), and ${morale}`;
  referee.note(id, { cue: 'suppress', label: 'Suppressed', text, rule });
}

export function rememberAttacker(referee: Referee<Nerves>, id: SoldierId, by: SoldierId): void {
  const { firedOnBy } = referee.soldier(id).sheet;
  if (!firedOnBy.includes(by)) changeNerves(referee, id, { firedOnBy: [...firedOnBy, by] });
}

/** Once Broken, he fires only at those who have fired at him (Q22). */
export function daresFireOn({ sheet }: Soldier<Nerves>, target: SoldierId): boolean {
  return moraleDrop(sheet) < BROKEN || sheet.firedOnBy.includes(target);
}
