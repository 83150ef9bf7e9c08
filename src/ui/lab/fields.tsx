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
      {problem && (
        <p id={note} class="problem small" role="alert">
          {problem}
        </p>
      )}
    </div>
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
