import type { JSX } from 'preact';
import type { Facts } from '../../../dice/call.ts';
import type { Distribution } from '../../../lab/distribution.ts';
import { type Input, oneOf } from '../../../lab/inputs.ts';
import type { PublicRule } from '../../../lab/public-rule.ts';
import { distributionAt } from '../../../lab/sweep.ts';
import type { Bench } from '../bench.ts';
import { Select } from '../fields.tsx';
import { picked } from '../form.ts';
import { useGradually } from '../gradually.ts';
import { labelOf } from '../words.ts';

interface Swept {
  readonly name: string;
  readonly input: Input;
  readonly label: string;
  readonly control: JSX.Element;
}

export const NOT_SWEPT = 'none';

const NOTHING = oneOf('Nothing', [NOT_SWEPT]);

/** The input that the link puts on one axis, from among `names`. The first is the usual one. */
export function sweptIn(
  { rule, form, change }: Bench,
  key: 'x' | 'y',
  label: string,
  names: readonly string[],
): Swept {
  const { value, problem } = picked(form, key, names, names[0] ?? NOT_SWEPT);
  const options = names.map(
    (name) => [name, name === NOT_SWEPT ? NOTHING.label : labelOf(rule, name)] as const,
  );
  const choose = (name: string): void =>
    change({
      [key]: name,
      ...(key === 'x' && { to: null, y: form.view.y === name ? null : (form.view.y ?? null) }),
    });
  return {
    name: value,
    input: rule.inputs[value] ?? NOTHING,
    label: labelOf(rule, value),
    control: (
      <Select
        label={label}
        name={key}
        value={value}
        problem={problem}
        options={options}
        onChange={choose}
      />
    ),
  };
}

/** The odds of each setup, as far as they have been worked out. One that the rule refuses has none. */
export function useSweep(
  rule: PublicRule,
  setups: readonly Facts[],
): readonly (Distribution | null)[] {
  return useGradually(
    rule.id + JSON.stringify(setups),
    setups,
    () => (values) => distributionAt(rule, values),
  );
}
