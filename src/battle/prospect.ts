import type { Call } from '../dice/call.ts';
import { chanceThat, meanOf, type Odds } from '../dice/odds.ts';
import type { SoldierId } from './state.ts';

export type Tone = 'neutral' | 'stopped' | 'good' | 'suppression' | 'light' | 'severe' | 'mortal';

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
  /** The very rolls that the odds come from. */
  readonly calls: readonly Call[];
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

/** A legend with what its outcomes would come to for one target. */
export function weighed<Id extends string>(
  legend: Legend<Id>,
  effects: Readonly<Partial<Record<NoInfer<Id>, Partial<Effect>>>>,
): Legend<Id> {
  const whole: Record<Id, Legend<Id>[Id]> = { ...legend };
  for (const id in legend) whole[id] = { ...legend[id], ...effects[id] };
  return whole;
}

/**
 * The possible outcomes of some odds, in the legend's order. Where one outcome covers many amounts
 * of harm, `harmOf` weighs each, and the outcome carries their mean.
 */
export function outcomesOf<Raw, Id extends string>(
  odds: Odds<Raw>,
  legend: Legend<Id>,
  read: (outcome: Raw) => Id,
  harmOf?: (outcome: Raw) => number,
): Outcome[] {
  const outcomes: Outcome[] = [];
  const readings = odds.map(({ outcome }) => read(outcome));
  for (const id in legend) {
    const cases = odds.filter((_, place) => readings[place] === id);
    const chance = chanceThat(cases, () => true);
    if (chance === 0) continue;
    const { label, tone, pin = 0, progress = 0 } = legend[id];
    const harm = legend[id].harm ?? (harmOf ? meanOf(cases, harmOf) / chance : 0);
    outcomes.push({ id, label, tone, harm, pin, progress, chance });
  }
  return outcomes;
}

const NEGLIGIBLE = 1e-12;

/** Outcomes that come about only in some cases, each case by its chance. The rest is `otherwise`. */
export function blended(
  cases: Odds<readonly Outcome[]>,
  otherwise: Pick<Outcome, 'id' | 'label'>,
): Outcome[] {
  const rest = 1 - chanceThat(cases, () => true);
  const { id, label } = otherwise;
  const blend: Outcome[] = [
    { id, label, tone: 'neutral', harm: 0, pin: 0, progress: 0, chance: rest },
  ];
  for (const { outcome: outcomes, chance: weight } of cases) {
    for (const { id, label, tone, harm: own, pin, progress, chance: share } of outcomes) {
      let place = 0;
      while (place < blend.length && blend[place]?.id !== id) place++;
      const soFar = blend[place]?.chance ?? 0;
      const chance = soFar + share * weight;
      const harm = ((blend[place]?.harm ?? 0) * soFar + own * share * weight) / chance;
      blend[place] = { id, label, tone, harm, pin, progress, chance };
    }
  }
  return blend
    .filter(({ chance }) => chance > NEGLIGIBLE)
    .sort((a, b) => a.harm - b.harm || a.pin - b.pin);
}

/** The mean effect of some outcomes. */
export function expected(outcomes: readonly Outcome[]): Effect {
  let harm = 0;
  let pin = 0;
  let progress = 0;
  for (const outcome of outcomes) {
    harm += outcome.harm * outcome.chance;
    pin += outcome.pin * outcome.chance;
    progress += outcome.progress * outcome.chance;
  }
  return { harm, pin, progress };
}

/** Of some attacks that he could make, the mean effect of the most harmful. */
export function worstEffect(prospects: readonly Prospect[]): Effect {
  let worst = NO_EFFECT;
  for (const { outcomes } of prospects) {
    const effect = expected(outcomes);
    if (effect.harm > worst.harm || worst === NO_EFFECT) worst = effect;
  }
  return worst;
}
