import { type Mean, type Named, READINGS, type Reading } from '../../lab/distribution.ts';
import type { PublicRule } from '../../lab/public-rule.ts';

export const READING_NAMES: Readonly<Record<Reading, string>> = {
  exactly: 'Exactly',
  'at-least': 'At least',
  'at-most': 'At most',
};

/** Outcomes that have no order can only be read exactly. */
export function readingsOf({ isSpatial }: PublicRule): readonly Reading[] {
  return isSpatial ? ['exactly'] : READINGS;
}

/** An outcome at the head of a table's row. A number stays one, for a spreadsheet. */
export function headingOf({ answer, label }: Named): string | number {
  return typeof answer === 'number' ? answer : label;
}

export function amountText(amount: number): string {
  return amount.toFixed(2);
}

export function meanText(mean: Mean | null): string {
  return mean ? `Mean ${mean.name}: ${amountText(mean.value)}` : 'No mean';
}

/** An input's label, with whose it is if another has the same. */
export function labelOf({ inputs }: Pick<PublicRule, 'inputs'>, name: string): string {
  const { label = name, group } = inputs[name] ?? {};
  const isShared = Object.values(inputs).filter((each) => each.label === label).length > 1;
  return isShared ? `${group}: ${label}` : label;
}
