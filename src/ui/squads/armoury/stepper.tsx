import type { JSX } from 'preact';

interface Props {
  /** One of what is counted, such as "pack for the carbine". */
  readonly what: string;
  readonly count: number;
  readonly canAdd: boolean;
  readonly onChange: (count: number) => void;
}

export function Stepper({ what, count, canAdd, onChange }: Props): JSX.Element {
  return (
    <span class="tally-stepper">
      <button
        type="button"
        class="button small"
        aria-label={`Remove a ${what}`}
        disabled={count === 0}
        onClick={() => onChange(count - 1)}
      >
        −
      </button>
      <b>{count}</b>
      <button
        type="button"
        class="button small"
        aria-label={`Add a ${what}`}
        disabled={!canAdd}
        onClick={() => onChange(count + 1)}
      >
        {canAdd ? '+' : 'Full'}
      </button>
    </span>
  );
}
