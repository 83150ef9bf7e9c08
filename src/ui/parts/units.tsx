import type { JSX } from 'preact';

const UNIT = /(?<=\d )(m\/s|km|kg|m)\b/;

/** Text for a label that is set in capitals, in which units keep their own case. */
export function Units({ text }: { readonly text: string }): JSX.Element {
  return (
    <>
      {text.split(UNIT).map((part, place) =>
        place % 2 === 0 ? (
          part
        ) : (
          <span key={place} class="unit">
            {part}
          </span>
        ),
      )}
    </>
  );
}
