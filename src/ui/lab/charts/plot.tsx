import type { ComponentChildren, JSX } from 'preact';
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

export interface Scales {
  /** The middle of a label's band. */
  x(place: number): number;
  y(value: number): number;
  readonly band: number;
}

const MARGIN = { left: 52, right: 8, top: 18, bottom: 40 };
const LETTER_WIDTH = 6.1;
const LINE_HEIGHT = 13;
const MOST_TICKS = 5;

/** The smallest round step that reaches `span` in at most `count` steps. */
export function roundStep(span: number, count: number): number {
  const power = 10 ** Math.floor(Math.log10(span / count));
  return power * ([1, 2, 5].find((factor) => power * factor * count >= span * (1 - 1e-9)) ?? 10);
}

function widthOf(texts: readonly string[]): number {
  return LETTER_WIDTH * Math.max(...texts.map(({ length }) => length));
}

/** Numbers are thinned out to fit. Words are broken over lines or, failing that, slanted. */
function Labels({
  labels,
  scales,
  top,
}: {
  readonly labels: readonly string[];
  readonly scales: Scales;
  readonly top: number;
}): JSX.Element {
  const { band, x } = scales;
  const every = Math.max(1, roundStep(widthOf(labels.filter(isNumber).concat('0')) + 10, band));
  const isSlanted = slants(labels, band);
  return (
    <g class="ticks">
      {labels.map((label, place) => {
        if (isNumber(label) && Number(label) % every !== 0 && labels.length > MOST_TICKS)
          return null;
        const lines = isSlanted || widthOf([label]) < band ? [label] : label.split(' ');
        return (
          <text
            key={place}
            transform={`translate(${x(place)} ${top + 14})${isSlanted ? ' rotate(-45)' : ''}`}
            text-anchor={isSlanted ? 'end' : 'middle'}
          >
            {lines.map((line, row) => (
              <tspan key={row} x="0" y={row * LINE_HEIGHT}>
                {line}
              </tspan>
            ))}
          </text>
        );
      })}
    </g>
  );
}

function isNumber(label: string): boolean {
  return /^-?[\d.]+$/.test(label);
}

/** Whether the longest words of two neighbours would touch. */
function slants(labels: readonly string[], band: number): boolean {
  const widths = labels.map((label) => (isNumber(label) ? 0 : widthOf(label.split(' '))));
  return widths.some((width, place) => (width + (widths[place + 1] ?? 0)) / 2 > band);
}

/** The room that the labels need beyond one line. */
function roomFor(labels: readonly string[], band: number): number {
  if (slants(labels, band)) return widthOf(labels) * Math.SQRT1_2;
  const lines = labels.map((label) => (widthOf([label]) < band ? 1 : label.split(' ').length));
  return (Math.max(...lines) - 1) * LINE_HEIGHT;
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
