import type { JSX } from 'preact';
import { type Axes, Plot, Upright } from './plot.tsx';
import { highestOf, Key, Marker, type Series } from './series.tsx';

interface Props extends Axes {
  readonly series: readonly Series[];
  /** The label that the inputs now stand at, or −1. */
  readonly now: number;
  show(value: number): string;
}

const ROOM_FOR_MARKER = 16;

export function LineChart({ series, now, show, ...axes }: Props): JSX.Element {
  return (
    <>
      <Key series={series} />
      <Plot {...axes} highest={highestOf(series)}>
        {({ x, y, band }) => (
          <>
            {now >= 0 && <Upright name="now" x={x(now)} floor={y(0)} />}
            {series.map(({ name, values }, own) => {
              const every = Math.ceil(ROOM_FOR_MARKER / band);
              const path = values.map((value, place) =>
                value === null
                  ? ''
                  : `${(values[place - 1] ?? null) === null ? 'M' : 'L'}${x(place)} ${y(value)}`,
              );
              return (
                <g key={name} data-series={own}>
                  <path class="line" d={path.join('')} />
                  {values.map((value, place) =>
                    value === null || (place + own) % every !== 0 ? null : (
                      <g key={place}>
                        <title>{`${axes.labels[place]}, ${name}: ${show(value)}`}</title>
                        <Marker place={own} x={x(place)} y={y(value)} />
                      </g>
                    ),
                  )}
                </g>
              );
            })}
          </>
        )}
      </Plot>
    </>
  );
}
