import type { JSX } from 'preact';
import { roundStep } from './round-step.ts';

const LETTER_WIDTH = 6.1;

const LINE_HEIGHT = 13;

/** So few numbers are all shown, however narrow the chart. */
const NEVER_THINNED = 5;

function widthOf(texts: readonly string[]): number {
  return LETTER_WIDTH * Math.max(...texts.map(({ length }) => length));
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
export function roomFor(labels: readonly string[], band: number): number {
  if (slants(labels, band)) return widthOf(labels) * Math.SQRT1_2;
  const lines = labels.map((label) => (widthOf([label]) < band ? 1 : label.split(' ').length));
  return (Math.max(...lines) - 1) * LINE_HEIGHT;
}

/** Numbers are thinned out to fit. Words are broken over lines or, failing that, slanted. */
export function Labels({
  labels,
  scales,
  top,
}: {
  readonly labels: readonly string[];
  readonly scales: { readonly band: number; x(place: number): number };
  readonly top: number;
}): JSX.Element {
  const { band, x } = scales;
  const every = Math.max(1, roundStep(widthOf(labels.filter(isNumber).concat('0')) + 10, band));
  const isSlanted = slants(labels, band);
  return (
    <g class="ticks">
      {labels.map((label, place) => {
        if (isNumber(label) && Number(label) % every !== 0 && labels.length > NEVER_THINNED)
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
