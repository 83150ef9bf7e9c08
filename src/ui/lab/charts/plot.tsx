import type { ComponentChildren, JSX } from 'preact';
import { Labels, roomFor } from './labels.tsx';
import { roundStep } from './round-step.ts';
import { sized, useWidth } from './use-width.ts';

export interface Axes {
  readonly title: string;
  readonly xName: string;
  readonly yName: string;
  /** What lies along the bottom, evenly spaced. */
  readonly labels: readonly string[];
  /** Its heights are chances, to be shown in per cent. */
  readonly isChance: boolean;
  readonly height: number;
}

interface Scales {
  /** The middle of a label's band. */
  x(place: number): number;
  y(value: number): number;
  readonly band: number;
}

const MARGIN = { left: 52, right: 8, top: 18, bottom: 40 };
const MOST_TICKS = 5;

/** A named line up the plot, at some place along it. */
export function Upright({
  name,
  x,
  floor,
}: {
  readonly name: string;
  readonly x: number;
  readonly floor: number;
}): JSX.Element {
  return (
    <g class="upright" transform={`translate(${x} 0)`}>
      <line y1="12" y2={floor} />
      <text y="9">{name}</text>
    </g>
  );
}

interface Props extends Axes {
  readonly highest: number;
  readonly children: (scales: Scales) => ComponentChildren;
}

/** Labelled axes, round some marks. */
export function Plot({
  title,
  xName,
  yName,
  labels,
  isChance,
  height,
  highest,
  children,
}: Props): JSX.Element {
  const [element, width] = useWidth();
  const band = Math.max(1, width - MARGIN.left - MARGIN.right) / labels.length;
  const floor = height - MARGIN.bottom;
  const whole = height + roomFor(labels, band);
  const step = roundStep(highest || 1, MOST_TICKS);
  const ticks = Array.from(
    { length: Math.ceil((highest || 1) / step - 1e-9) + 1 },
    (_, place) => place * step,
  );
  const scales: Scales = {
    band,
    x: (place) => MARGIN.left + (place + 0.5) * band,
    y: (value) => floor - (value / (ticks.at(-1) ?? 1)) * (floor - MARGIN.top),
  };
  const tickText = (tick: number): string =>
    isChance ? `${Number((tick * 100).toPrecision(6))}%` : String(Number(tick.toPrecision(6)));
  return (
    <div class="plot" ref={element}>
      {width > 0 && (
        <svg
          {...sized(width, whole)}
          role="img"
          aria-label={`${title}. The table gives its figures.`}
        >
          {ticks.map((tick) => (
            <g key={tick} class="ticks" transform={`translate(${MARGIN.left} ${scales.y(tick)})`}>
              <line x2={band * labels.length} />
              <text x="-6" y="4" text-anchor="end">
                {tickText(tick)}
              </text>
            </g>
          ))}
          <Labels labels={labels} scales={scales} top={floor} />
          <text class="axis-name" x={(MARGIN.left + width) / 2} y={whole - 5}>
            {xName}
          </text>
          <text
            class="axis-name"
            transform={`translate(11 ${(MARGIN.top + floor) / 2}) rotate(-90)`}
          >
            {yName}
          </text>
          {children(scales)}
        </svg>
      )}
    </div>
  );
}
