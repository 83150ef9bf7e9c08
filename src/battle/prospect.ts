import { chanceThat, type Odds } from '../dice/odds.ts';
import type { SoldierId } from './state.ts';

export type Tone = 'neutral' | 'good' | 'suppression' | 'light' | 'severe' | 'mortal';

/** What an outcome comes to, in terms that fit any ruleset. Negative amounts are relief. */
export interface Effect {
  /** The share of a soldier's fighting worth that he loses. */
  readonly harm: number;
  /** The steps by which he is pinned down or demoralised. */
  readonly pin: number;
  /** Progress on an objective. */
  readonly progress: number;
}

export const NO_EFFECT: Effect = { harm: 0, pin: 0, progress: 0 };

/** One segment of an odds bar. */
export interface Outcome extends Effect {
  readonly id: string;
  readonly label: string;
  readonly tone: Tone;
  readonly chance: number;
}

export type BodyPart = 'head' | 'shoulders' | 'arms' | 'torso' | 'legs';

/** One roll to come: its dice, what it needs, and the named modifiers. */
export interface RollLine {
  readonly dice: readonly number[];
  readonly headline: string;
  readonly detail: string;
  readonly rule: string;
}

/** The working behind a prospect's odds. */
export interface Breakdown {
  /** The target's cover in a word or two, for an attack. */
  readonly cover?: string;
  readonly body?: Readonly<Record<BodyPart, 'none' | 'partial' | 'full'>>;
  readonly rolls: readonly RollLine[];
}

/** The exact odds of what an action may do to one soldier. */
export interface Prospect {
  readonly soldier: SoldierId;
  /** `later` waits on a watch being set off, or on his next turn. */
  readonly when: 'now' | 'later';
  readonly outcomes: readonly Outcome[];
  /** Called only when someone wants to read it, which the AI never does. */
  breakdown(): Breakdown;
}

/** How to show and weigh each outcome of a rule, in the order of the bar. */
export type Legend<Id extends string> = Readonly<
  Record<Id, { readonly label: string; readonly tone: Tone } & Partial<Effect>>
>;

/** The possible outcomes of some odds, in the legend's order. */
export function outcomesOf<Raw, Id extends string>(
  odds: Odds<Raw>,
  legend: Legend<Id>,
  read: (outcome: Raw) => Id,
): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const id in legend) {
    const chance = chanceThat(odds, (outcome) => read(outcome) === id);
    const { label, tone, harm = 0, pin = 0, progress = 0 } = legend[id];
    if (chance > 0) outcomes.push({ id, label, tone, harm, pin, progress, chance });
  }
  return outcomes;
}

/** The mean effect of some outcomes. */
export function expected(outcomes: readonly Outcome[]): Effect {
  const mean = { ...NO_EFFECT };
  for (const { harm, pin, progress, chance } of outcomes) {
    mean.harm += harm * chance;
    mean.pin += pin * chance;
    mean.progress += progress * chance;
  }
  return mean;
}
