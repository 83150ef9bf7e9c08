import type { JSX } from 'preact';
import type { Tone } from '../../../battle/prospect.ts';
import { exactPercent, percent } from '../../../dice/percent.ts';
import { type Axes, Plot, Upright } from './plot.tsx';
import { highestOf, Key, Marker, type Series } from './series.tsx';

interface Props extends Omit<Axes, 'isChance'> {
  readonly series: readonly Series[];
  /** Colours a lone series by outcome. */
  readonly tones?: readonly (Tone | null)[];
  /** Heights to hold the bars against, drawn as lines across them. They fix the scale. */
  readonly targets?: readonly number[];
  /** Where the mean lies, counted in labels. */
  readonly meanAt?: number | null;
}

const FILL = 0.8;
const WIDEST_BAR = 90;
const ROOM_FOR_FIGURE = 14;
/** Early in a run of rolls a bar may tower, and is cut off. */
const HEADROOM = 1.2;

export function BarChart({ series, tones, targets, meanAt, ...axes }: Props): JSX.Element {
  const highest = targets ? Math.min(1, HEADROOM * Math.max(...targets)) : highestOf(series);
  return (
    <>
      <Key series={series} />
      <Plot {...axes} isChance highest={highest}>
        {({ x, y, band }) => {
          const width = Math.min(WIDEST_BAR, (band * FILL) / series.length);
          const bars = series.map(({ name, values }, own) =>
            values.map((value, place) => {
              if (!value) return null;
              const middle = x(place) + (own - (series.length - 1) / 2) * width;
              const top = y(Math.min(value, highest));
              return (
                <g
                  key={`${name} ${place}`}
                  data-series={own}
                  data-tone={tones?.[place] ?? undefined}
                >
                  <rect
                    class="bar"
                    x={middle - width / 2}
                    y={top}
                    width={width}
                    height={Math.max(1, y(0) - top)}
                  >
                    <title>{`${axes.labels[place]}, ${name}: ${exactPercent(value)}`}</title>
                  </rect>
                  {series.length > 1 && width >= ROOM_FOR_FIGURE && y(0) - top > 16 && (
                    <Marker place={own} x={middle} y={y(0) - 8} />
                  )}
                  {width >= ROOM_FOR_FIGURE && (
                    <text class="figure" x={middle} y={Math.min(top, y(targets?.[place] ?? 0)) - 5}>
                      {percent(value)}
                    </text>
                  )}
                </g>
              );
            }),
          );
          return (
            <>
              {bars}
              {targets?.map((target, place) =>
                target > 0 ? (
                  <path
                    key={place}
                    class="target"
                    d={`M${x(place) - width * 0.6} ${y(target)}h${width * 1.2}`}
                  />
                ) : null,
              )}
              {typeof meanAt === 'number' && <Upright name="mean" x={x(meanAt)} floor={y(0)} />}
            </>
          );
        }}
      </Plot>
    </>
  );
}
