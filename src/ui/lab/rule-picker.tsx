import type { JSX } from 'preact';
import { COMPARISON } from '../../lab/comparison.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { Field } from './fields.tsx';
import { labLink } from './link.ts';
import { fullTitle, rulesOf } from './shelves.ts';

interface Props {
  readonly chosen: string;
  readonly problem?: string;
  /** What the link to another rule keeps. */
  readonly kept?: Readonly<Record<string, string>>;
}

export function RulePicker({ chosen, problem, kept }: Props): JSX.Element {
  return (
    <Field label="Rule" problem={problem} kind="rule-picker">
      {(described) => (
        <select
          {...described}
          name="rule"
          value={chosen}
          onChange={({ currentTarget }) => {
            location.hash = labLink(currentTarget.value, kept);
          }}
        >
          {chosen === '' && <option value="">Choose a rule…</option>}
          <option value={COMPARISON.id}>{COMPARISON.title}</option>
          {RULESETS.map((ruleset) => (
            <optgroup key={ruleset.id} label={ruleset.name}>
              {rulesOf(ruleset).map((rule) => (
                <option key={rule.id} value={rule.id}>
                  {fullTitle(rule)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}
