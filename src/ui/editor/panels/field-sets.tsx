import type { JSX } from 'preact';
import { BOTH_SIDES, type Side } from '../../../battle/state.ts';
import type { Conditions } from '../../../grid/board.ts';
import type { Square } from '../../../grid/square.ts';
import { nameOf, SKILLS } from '../../../roster/character.ts';
import { dieName } from '../../../rulesets/quality/rules/dice.ts';
import type { Area } from '../../../scenario/schema.ts';
import { capitalised } from '../../../words/phrases.ts';
import { NumberField, SelectField } from '../../editing/fields.tsx';
import { type DraftSwitch, switchSchema } from '../draft/draft.ts';
import { CONDITION_NAMES, CONDITIONS } from '../names.ts';
import { draft } from '../state.ts';
import type { Editing } from './controls.tsx';

type Job = Pick<NonNullable<DraftSwitch['console']>, 'skill' | 'difficulty'>;

const DIFFICULTIES = [...switchSchema.shape.console.unwrap().shape.difficulty.values];

/** Numbered, since the two may be called the same. */
export function sideName(side: Side): string {
  return `${side + 1} · ${draft.value.sides[side].name}`;
}

export function SquareFields({
  value,
  onChange,
  step,
}: {
  readonly value: Square;
  readonly onChange: (at: Square) => void;
  readonly step?: number;
}): JSX.Element {
  return (
    <div class="editor-columns">
      <NumberField
        label="X"
        step={step}
        value={value.x}
        onChange={(x) => onChange({ ...value, x })}
      />
      <NumberField
        label="Y"
        step={step}
        value={value.y}
        onChange={(y) => onChange({ ...value, y })}
      />
    </div>
  );
}

export function AreaFields<Value extends Area>({
  value,
  onChange,
}: {
  readonly value: Value;
  readonly onChange: (area: Value) => void;
}): JSX.Element {
  return (
    <div class="editor-columns">
      {(['x', 'y', 'width', 'height'] as const).map((key) => (
        <NumberField
          key={key}
          label={capitalised(key)}
          value={value[key]}
          onChange={(next) => onChange({ ...value, [key]: next })}
        />
      ))}
    </div>
  );
}

export function ConditionFields({ value, onChange }: Editing<Partial<Conditions>>): JSX.Element {
  return (
    <div class="editor-columns editor-conditions">
      {CONDITIONS.map((name) => (
        <SelectField
          key={name}
          label={capitalised(name)}
          value={value[name]}
          options={[undefined, true, false]}
          nameOf={(isOn) => (isOn === undefined ? 'As it is' : CONDITION_NAMES[name][isOn ? 1 : 0])}
          onChange={(isOn) => onChange({ [name]: isOn })}
        />
      ))}
    </div>
  );
}

export function JobFields({ value, onChange }: Editing<Job>): JSX.Element {
  return (
    <div class="editor-columns wide-first">
      <SelectField
        label="Skill"
        value={value.skill}
        options={SKILLS}
        nameOf={nameOf}
        onChange={(skill) => onChange({ skill })}
      />
      <SelectField
        label="Difficulty"
        value={value.difficulty}
        options={DIFFICULTIES}
        nameOf={dieName}
        onChange={(difficulty) => onChange({ difficulty })}
      />
    </div>
  );
}

export function SidesField({
  label,
  value,
  onChange,
}: {
  readonly label: string;
  readonly value: readonly Side[];
  readonly onChange: (sides: Side[]) => void;
}): JSX.Element {
  return (
    <SelectField<Side | null>
      label={label}
      value={new Set(value).size === 1 ? (value[0] ?? null) : null}
      options={[null, ...BOTH_SIDES]}
      nameOf={(side) => (side === null ? 'Either side' : sideName(side))}
      onChange={(side) => onChange(side === null ? [...BOTH_SIDES] : [side])}
    />
  );
}
