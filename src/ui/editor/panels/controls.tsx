import type { ComponentChildren, JSX } from 'preact';
import { SelectField } from '../../editing/fields.tsx';
import { Icon } from '../../parts/icon.tsx';

/** Some fields of a record, and the way to change any of them. */
export interface Editing<Value> {
  readonly value: Value;
  readonly onChange: (change: Partial<Value>) => void;
}

export function Group({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="stack tight ruled" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function RemoveButton({
  what,
  onClick,
}: {
  readonly what: string;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="button small editor-remove"
      aria-label={`Remove ${what}`}
      title={`Remove ${what}`}
      onClick={onClick}
    >
      <Icon name="trash-can" />
    </button>
  );
}

/** A list to add from, which always shows its prompt. */
export function AddField<Value extends string>({
  label,
  options,
  nameOf,
  onAdd,
}: {
  readonly label: string;
  readonly options: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly onAdd: (value: Value) => void;
}): JSX.Element {
  return (
    <div class="editor-add">
      <SelectField<Value | null>
        label={label}
        value={null}
        options={options}
        nameOf={(value) => (value === null ? `${label}…` : nameOf(value))}
        onChange={(value) => value !== null && onAdd(value)}
      />
    </div>
  );
}
