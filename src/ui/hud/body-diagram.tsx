import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { BodyPart, Breakdown } from '../../battle/prospect.ts';
import type { Side } from '../../battle/state.ts';

type Box = readonly [x: number, y: number, width: number, height: number, radius: number];

// biome-ignore format: a table
const BOXES: Readonly<Record<BodyPart, readonly Box[]>> = {
  head: [[21, 1, 22, 22, 11]],
  shoulders: [[9, 26, 46, 11, 5]],
  arms: [[2, 39, 10, 40, 4], [52, 39, 10, 40, 4]],
  torso: [[15, 39, 34, 39, 4]],
  legs: [[15, 81, 15, 46, 5], [34, 81, 15, 46, 5]],
};

const WORDS = { none: 'exposed', partial: 'partly covered', full: 'covered' } as const;

/** Which parts of a target can be hit: exposed in his side's colour, covered in hatching. */
export function BodyDiagram({
  body,
  side,
  hit,
}: {
  readonly body: NonNullable<Breakdown['body']>;
  readonly side: Side;
  /** Where a location roll fell, and where the attacker moved it. */
  readonly hit?: { readonly rolled: BodyPart; readonly struck: BodyPart };
}): JSX.Element {
  const parts = Object.keys(BOXES) as BodyPart[];
  // A pattern in an inert or hidden part of the page paints nothing, so each diagram has its own.
  const hatch = useId();
  const outline = (part: BodyPart): string | undefined =>
    (['struck', 'rolled'] as const).find((how) => hit?.[how] === part);
  return (
    <svg class="body-diagram" viewBox="0 -1 64 130" role="img" data-side={side}>
      <title>{parts.map((part) => `${part} ${WORDS[body[part]]}`).join(', ')}</title>
      <defs>
        {(['partial', 'full'] as const).map((extent) => (
          <pattern
            key={extent}
            id={`${hatch}-${extent}`}
            width="6"
            height="6"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect class={`ground-${extent}`} width="6" height="6" />
            <rect class="stripe" width="2" height="6" />
          </pattern>
        ))}
      </defs>
      {parts.flatMap((part) =>
        BOXES[part].map(([x, y, width, height, rx]) => (
          <rect
            key={`${x},${y}`}
            class={outline(part)}
            {...{ x, y, width, height, rx }}
            fill={body[part] === 'none' ? 'var(--side)' : `url(#${hatch}-${body[part]})`}
          />
        )),
      )}
    </svg>
  );
}
