import type { JSX } from 'preact';

export function Press({
  name,
  act,
  look = '',
  autofocus,
}: {
  readonly name: string;
  readonly act: () => void;
  readonly look?: string;
  /** Takes the focus as its dialog opens. */
  readonly autofocus?: boolean;
}): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} autofocus={autofocus} onClick={act}>
      {name}
    </button>
  );
}
