import type { JSX } from 'preact';

export function Press({
  name,
  act,
  look = '',
}: {
  readonly name: string;
  readonly act: () => void;
  readonly look?: string;
}): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} onClick={act}>
      {name}
    </button>
  );
}
