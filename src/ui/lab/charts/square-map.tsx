import type { JSX } from 'preact';
import { exactPercent, percent } from '../../../dice/percent.ts';
import { vectorIn } from '../../../lab/displacement.ts';
import type { Answer } from '../../../lab/distribution.ts';
import { clamp, upTo } from '../../../numbers/range.ts';
import { heatOf } from './heat.ts';
import { roundStep } from './round-step.ts';
import { sized, useWidth } from './use-width.ts';

interface Props {
  readonly title: string;
  /** Displacements, and the chance of each. */
  readonly answers: readonly Answer[];
  readonly chances: readonly (number | null)[];
}

const MARGIN = 42;
const LARGEST = 380;
const LEAST_REACH = 3;
const FILL = 0.96;
const ROOM_FOR_FIGURE = 15;
const ROOM_FOR_TICK = 24;

/** Chances laid out on the squares round a point. */
export function SquareMap({ title, answers, chances }: Props): JSX.Element {
  const [element, width] = useWidth();
  const squares = answers.map((answer, place) => ({
    ...vectorIn(answer),
    chance: chances[place] ?? 0,
  }));
  const reach = Math.max(LEAST_REACH, ...squares.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  const side = clamp(width - MARGIN, 1, LARGEST);
  const size = side / (2 * reach + 1);
  const highest = Math.max(...squares.map(({ chance }) => chance));
  const every = Math.max(1, roundStep(ROOM_FOR_TICK, size));
  const at = (offset: number): number => (offset + reach + 0.5) * size;
  return (
    <figure>
      <figcaption class="eyebrow">{title}, in per cent</figcaption>
      <div class="plot" ref={element}>
        <svg
          {...sized(side + MARGIN, side + MARGIN)}
          role="img"
          aria-label={`${title}. The table gives its figures.`}
        >
          <g transform={`translate(${MARGIN} 0)`}>
            {upTo(-reach, reach)
              .filter((offset) => offset % every === 0)
              .map((offset) => (
                <g key={offset} class="ticks">
                  <line x1={at(offset)} x2={at(offset)} y2={side} />
                  <line y1={at(offset)} y2={at(offset)} x2={side} />
                  <text x={at(offset)} y={side + 14} text-anchor="middle">
                    {offset}
                  </text>
                  <text x="-6" y={at(offset) + 4} text-anchor="end">
                    {offset}
                  </text>
                </g>
              ))}
            {squares
              .filter(({ chance }) => chance > 0)
              .map(({ x, y, chance }) => {
                const { background, color } = heatOf(Math.sqrt(chance / highest));
                return (
                  <g key={`${x},${y}`} transform={`translate(${at(x)} ${at(y)})`}>
                    <title>{`${x}, ${y}: ${exactPercent(chance)}`}</title>
                    <rect
                      x={-size / 2}
                      y={-size / 2}
                      width={size * FILL}
                      height={size * FILL}
                      fill={background}
                    />
                    {size >= ROOM_FOR_FIGURE && (
                      <text class="figure" y="4" style={{ fill: color }}>
                        {percent(chance)}
                      </text>
                    )}
                  </g>
                );
              })}
            <rect class="target" x={at(-0.5)} y={at(-0.5)} width={size} height={size} />
            <text class="axis-name" x={side / 2} y={side + MARGIN - 6}>
              Squares east
            </text>
            <text class="axis-name" transform={`translate(${11 - MARGIN} ${side / 2}) rotate(-90)`}>
              Squares south
            </text>
          </g>
        </svg>
      </div>
    </figure>
  );
}
