import type { JSX } from 'preact';

export interface Series {
  readonly name: string;
  /** One for each label along the bottom. Null leaves a gap. */
  readonly values: readonly (number | null)[];
}

/** Each series has a shape as well as a colour. */
const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M0-5l5 5l-5 5l-5-5z',
  'M-4-4h8v8h-8z',
  'M0-5l5 9h-10z',
  'M0 5l5-9h-10z',
  'M-5-2h3v-3h4v3h3v4h-3v3h-4v-3h-3z',
  'M-5-2h10v4h-10z',
];

export const MOST_SERIES = SHAPES.length;

export function Marker({
  place,
  x,
  y,
}: {
  readonly place: number;
  readonly x: number;
  readonly y: number;
}): JSX.Element {
  return <path class="marker" d={SHAPES[place]} transform={`translate(${x} ${y})`} />;
}

export function highestOf(series: readonly Series[]): number {
  return Math.max(0, ...series.flatMap(({ values }) => values.map((value) => value ?? 0)));
}

export function Key({ series }: { readonly series: readonly Series[] }): JSX.Element | null {
  if (series.length < 2) return null;
  return (
    <ul class="chart-key" aria-label="Key">
      {series.map(({ name }, place) => (
        <li key={name} data-series={place}>
          <svg width="12" height="12" aria-hidden="true">
            <Marker place={place} x={6} y={6} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}
