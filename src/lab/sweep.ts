import type { Facts } from '../dice/call.ts';
import { type Answer, chanceIn, type Distribution, type Reading } from './distribution.ts';
import { LabError } from './inputs.ts';
import type { PublicRule, Setup } from './public-rule.ts';

/** The one figure that a curve or a heat map shows of each distribution. */
export type Measure = { readonly answer: Answer; readonly reading: Reading } | 'mean';

/** Null where the rule refuses those inputs, such as a shot beyond the last range band. */
function setupAt(rule: PublicRule, values: Facts): Setup | null {
  try {
    return rule.setUp(Object.entries(values));
  } catch (error) {
    if (error instanceof LabError) return null;
    throw error;
  }
}

export function distributionAt(rule: PublicRule, values: Facts): Distribution | null {
  return setupAt(rule, values)?.distribution() ?? null;
}

/** The inputs that change nothing while the others stay as they are, such as lying prone for a single shot. */
export function idleInputs(rule: PublicRule, values: Facts): string[] {
  const key = setupAt(rule, values)?.key;
  const isIdle = (name: string): boolean | undefined =>
    rule.inputs[name]?.usual.every(
      (value) => setupAt(rule, { ...values, [name]: value })?.key === key,
    );
  return sweepable(rule, []).filter(isIdle);
}

export function measured(distribution: Distribution | null, measure: Measure): number | null {
  if (!distribution) return null;
  if (measure === 'mean') return distribution.mean?.value ?? null;
  return chanceIn(distribution, measure.answer, measure.reading);
}

/** What is most often wanted of a rule: the chance of a wound or a success, or else the mean. */
export function usualMeasure(rule: PublicRule, { rows }: Distribution): Measure {
  const goal = rows.find(({ answer }) => rule.goals.includes(answer));
  const row = goal ?? (rows.every(({ tone }) => tone !== null) ? rows[1] : undefined);
  return row ? { answer: row.answer, reading: 'at-least' } : 'mean';
}

/** The inputs that can be swept, with those first that are most often wanted. */
export function sweepable(rule: PublicRule, favourites: readonly string[]): string[] {
  const names = Object.keys(rule.inputs).filter((name) => rule.inputs[name]?.control !== 'text');
  return [...new Set([...favourites.filter((name) => names.includes(name)), ...names])];
}
