import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Described {
  readonly id: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string | undefined;
}

interface Props {
  readonly label: string;
  readonly problem?: string | null;
  readonly kind?: string;
  readonly isIdle?: boolean;
  readonly children: (described: Described) => ComponentChildren;
}

/** What is wrong with part of a link, if anything is. */
export function Problem({
  id,
  text,
}: {
  readonly id?: string;
  readonly text?: string | null;
}): JSX.Element | null {
  if (!text) return null;
  return (
    <p id={id} class="problem small" role="alert">
      {text}
    </p>
  );
}

/** A labelled control, with what is wrong with it beside it. */
export function Field({ label, problem, kind, isIdle, children }: Props): JSX.Element {
  const id = useId();
  const note = problem ? `${id}-problem` : undefined;
  return (
    <div
      class="field lab-field"
      data-kind={kind}
      data-idle={isIdle}
      title={isIdle ? 'It changes nothing with these inputs' : undefined}
    >
      <label for={id}>{label}</label>
      {children({ id, 'aria-invalid': Boolean(problem), 'aria-describedby': note })}
      <Problem id={note} text={problem} />
    </div>
  );
}

interface TypedProps extends Pick<Props, 'label' | 'problem' | 'kind'> {
  readonly name: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onInput: (text: string) => void;
}

export function Typed({ name, value, placeholder, onInput, ...field }: TypedProps): JSX.Element {
  return (
    <Field {...field}>
      {(described) => (
        <input
          {...described}
          type="text"
          name={name}
          autocomplete="off"
          placeholder={placeholder}
          value={value}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface SelectProps extends Pick<Props, 'label' | 'problem' | 'kind' | 'isIdle'> {
  readonly name: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, name: string])[];
  readonly onChange: (value: string) => void;
}

/** One with a problem shows no choice, so that any can be made to mend it. */
export function Select({ name, value, options, onChange, ...field }: SelectProps): JSX.Element {
  return (
    <Field {...field}>
      {(described) => (
        <select
          {...described}
          name={name}
          value={field.problem ? '' : value}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          {field.problem && <option value="">Choose…</option>}
          {options.map(([each, words]) => (
            <option key={each} value={each}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
