import type { JSX } from 'preact';
import type { Tone } from '../../battle/prospect.ts';
import type { Side } from '../../battle/state.ts';

/** A side's colour and shape: a circle for the first, a diamond for the second. */
export function SideMark({ side }: { readonly side: Side }): JSX.Element {
  return <span class="side-mark" data-side={side} />;
}

export function SideName({
  name,
  side,
}: {
  readonly name: string;
  readonly side: Side;
}): JSX.Element {
  return (
    <b class="side-name" data-side={side}>
      <SideMark side={side} />
      {name}
    </b>
  );
}

export function Badge({ text, tone }: { readonly text: string; readonly tone: Tone }): JSX.Element {
  return (
    <span class="badge" data-tone={tone}>
      {text}
    </span>
  );
}

export function Chevrons({ count }: { readonly count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="chevrons" role="img" aria-label={`suppressed ${count}`}>
      {Array.from({ length: count }, (_, place) => (
        <i key={place} />
      ))}
    </span>
  );
}
