import type { JSX } from 'preact';

/** Each die's outline in a box of 40, and the baseline of its number. */
const SHAPES: Readonly<Record<number, readonly [string, number]>> = {
  4: ['20,3 38,35 2,35', 30],
  6: ['5,5 35,5 35,35 5,35', 25],
  8: ['20,1 39,20 20,39 1,20', 25],
  10: ['20,1 38,17 20,39 2,17', 23],
  12: ['20,2 38,15 31,37 9,37 2,15', 26],
};
const HEXAGON = ['20,1 37,10.5 37,29.5 20,39 3,29.5 3,10.5', 25] as const;

/** A die in its own shape, showing the face it fell on or, before the roll, its size. */
export function Die({
  sides,
  face,
}: {
  readonly sides: number;
  readonly face?: number;
}): JSX.Element {
  const [points, baseline] = SHAPES[sides] ?? HEXAGON;
  const isRolled = face !== undefined;
  return (
    <svg class={isRolled ? 'die rolled' : 'die'} viewBox="0 0 40 40" role="img">
      <title>{isRolled ? `d${sides} showing ${face}` : `d${sides}`}</title>
      <polygon points={points} />
      <text x="20" y={isRolled ? baseline + 1 : baseline}>
        {face ?? `d${sides}`}
      </text>
    </svg>
  );
}
