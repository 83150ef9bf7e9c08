import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inRun } from './run.ts';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface Typing {
  readonly value: string;
  readonly 'aria-invalid': boolean;
  onInput(event: { readonly currentTarget: { readonly value: string } }): void;
  onBlur(): void;
}

let visits = 0;

/**
 * Hands on each keystroke, as one step of undo. What the draft cannot hold stays in the field,
 * marked, until the field is left. `read` gives null for text that is not yet a value.
 */
function useTyping<Value>(
  { value, onChange }: Props<Value>,
  read: (text: string) => Value | null,
): Typing {
  const typed = useSignal<string | null>(null);
  const visit = useRef(0);
  useLayoutEffect(() => {
    if (typed.value !== null && read(typed.value) !== value) typed.value = null;
  }, [value]);
  return {
    value: typed.value ?? String(value),
    'aria-invalid': typed.value !== null && read(typed.value) !== value,
    onInput({ currentTarget }) {
      if (typed.value === null) visit.current = ++visits;
      typed.value = currentTarget.value;
      const next = read(currentTarget.value);
      if (next !== null) inRun(`field ${visit.current}`, () => onChange(next));
    },
    onBlur() {
      typed.value = null;
    },
  };
}

function Field({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="eyebrow">{label}</span>
      {children}
    </label>
  );
}

interface TextProps extends Props<string> {
  readonly rows?: number;
  /** Turns what is typed into what is kept. By default it is trimmed, and may not be empty. */
  readonly read?: (text: string) => string | null;
}

export function TextField({
  rows,
  read = (text) => text.trim() || null,
  ...props
}: TextProps): JSX.Element {
  const typing = useTyping(props, read);
  return (
    <Field label={props.label}>
      {rows ? <textarea rows={rows} {...typing} /> : <input type="text" {...typing} />}
    </Field>
  );
}

export function NumberField({
  step = 1,
  ...props
}: Props<number> & { readonly step?: number }): JSX.Element {
  const typing = useTyping(props, (text) => (text === '' ? null : Number(text)));
  return (
    <Field label={props.label}>
      <input type="number" step={step} {...typing} />
    </Field>
  );
}

interface SelectProps<Value> extends Props<Value> {
  readonly options: readonly Value[];
  readonly nameOf?: (value: Value) => string;
}

export function SelectField<Value>({
  label,
  value,
  options,
  nameOf = String,
  onChange,
}: SelectProps<Value>): JSX.Element {
  const all = options.includes(value) ? options : [value, ...options];
  return (
    <Field label={label}>
      <select
        value={nameOf(value)}
        onChange={({ currentTarget }) => {
          const chosen = all[currentTarget.selectedIndex] as Value;
          // If the change is refused nothing is drawn again, so the old choice is put back first.
          currentTarget.value = nameOf(value);
          onChange(chosen);
        }}
      >
        {all.map(nameOf).map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Check({
  label,
  help,
  value,
  onChange,
}: Props<boolean> & { readonly help?: string }): JSX.Element {
  return (
    <label class="editor-check" title={help}>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => {
          currentTarget.checked = value;
          onChange(!value);
        }}
      />
      {label}
    </label>
  );
}
