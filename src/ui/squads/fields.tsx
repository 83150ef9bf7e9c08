import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Ruleset } from '../../battle/ruleset.ts';
import { clamp } from '../../numbers/range.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { SQUAD_LIMITS } from '../../squad/squad.ts';
import { NumberField, SelectField } from '../editing/fields.tsx';
import { inRun } from '../editing/run.ts';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** It may be left empty, which the squad's faults then report. What is typed is one step of undo. */
export function NameField({ label, value, onChange }: Props<string>): JSX.Element {
  const run = useId();
  return (
    <label class="field name-field">
      <span class="eyebrow">{label}</span>
      <input
        type="text"
        value={value}
        maxLength={SQUAD_LIMITS.name}
        placeholder="Needs a name"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={value.trim() === ''}
        onInput={({ currentTarget }) => inRun(run, () => onChange(currentTarget.value))}
      />
    </label>
  );
}

export function BudgetField({ label, value, onChange }: Props<number>): JSX.Element {
  return (
    <NumberField
      label={label}
      value={value}
      onChange={(typed) => onChange(clamp(Math.round(typed), 0, SQUAD_LIMITS.budget))}
    />
  );
}

export function RulesetField(props: Props<Ruleset>): JSX.Element {
  return <SelectField {...props} options={RULESETS} nameOf={({ name }) => name} />;
}
