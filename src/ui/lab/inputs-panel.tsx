import type { JSX } from 'preact';
import { unknownWord } from '../../files/words.ts';
import type { Input } from '../../lab/inputs.ts';
import type { Controls } from './bench.ts';
import { Field, Select } from './fields.tsx';
import type { Subject } from './form.ts';

interface Props {
  readonly name: string;
  readonly input: Input;
  readonly controls: Controls;
}

function InputField({ name, input, controls: { form, idle, change, drag } }: Props): JSX.Element {
  const { label, control, usual } = input;
  const value = form.values[name];
  const text = form.texts[name] ?? String(value);
  const field = { label, problem: form.problems[name], kind: control, isIdle: idle.includes(name) };
  const set = (next: string | boolean): void => change({ [name]: next });
  if (control === 'choice') {
    const options = usual.map((each) => [String(each), input.nameOf(each)] as const);
    return <Select {...field} name={name} value={String(value)} options={options} onChange={set} />;
  }
  return (
    <Field {...field}>
      {(described) =>
        control === 'flag' ? (
          <input
            {...described}
            type="checkbox"
            name={name}
            checked={value === true}
            onChange={({ currentTarget }) => set(currentTarget.checked)}
          />
        ) : (
          <div class="typed">
            {control === 'number' && (
              <input
                type="range"
                aria-label={`Slide: ${label}`}
                min={Number(usual[0])}
                max={Number(usual.at(-1))}
                value={Number(value ?? usual[0])}
                onInput={({ currentTarget }) => drag({ [name]: currentTarget.value })}
                onChange={({ currentTarget }) => set(currentTarget.value)}
              />
            )}
            <input
              {...described}
              type="text"
              name={name}
              autocomplete="off"
              placeholder={control === 'text' ? 'smoke -2, scope +1' : undefined}
              value={text}
              onInput={({ currentTarget }) => set(currentTarget.value)}
            />
          </div>
        )
      }
    </Field>
  );
}

export function InputsPanel({
  subject,
  controls,
}: {
  readonly subject: Subject;
  readonly controls: Controls;
}): JSX.Element {
  const inputs = Object.entries(subject.inputs);
  const groups = [...new Set(inputs.map(([, { group }]) => group))];
  const isFlag = ([, { control }]: [string, Input]): number => Number(control === 'flag');
  return (
    <div class="lab-inputs">
      {controls.form.strays.map(([name]) => (
        <p key={name} class="stray">
          <span class="problem small" role="alert">
            The link has an {unknownWord('input', name, Object.keys(subject.inputs))}
          </span>
          <button
            type="button"
            class="button small"
            onClick={() => controls.change({ [name]: null })}
          >
            Leave it out
          </button>
        </p>
      ))}
      {groups.map((group) => (
        <fieldset key={group}>
          <legend class="eyebrow">{group ?? 'Inputs'}</legend>
          {inputs
            .filter(([, input]) => input.group === group)
            .sort((a, b) => isFlag(a) - isFlag(b))
            .map(([name, input]) => (
              <InputField key={name} name={name} input={input} controls={controls} />
            ))}
        </fieldset>
      ))}
      {inputs.length === 0 && <p class="dim">This roll has no inputs.</p>}
    </div>
  );
}
