import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  readonly legend: string;
  readonly value: Value | null;
  readonly names: Readonly<Record<Value, string>>;
  readonly onChange: (value: Value) => void;
}

/** A row of buttons of which one is on. */
export function Choice<Value extends string>({
  legend,
  value,
  names,
  onChange,
}: Props<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class="eyebrow">{legend}</legend>
      {(Object.keys(names) as Value[]).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={group}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {names[each]}
        </label>
      ))}
    </fieldset>
  );
}
