import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { missionOf } from '../../../campaign/lookup.ts';
import type { Outcome } from '../../../campaign/mission.ts';
import type { Campaign } from '../../../campaign/state.ts';
import type { Point } from '../../../grid/square.ts';
import { OUTCOME_NAMES, OUTCOME_TONES } from '../words.ts';

const STEP = 124;
const HEIGHT = 170;
const MIDDLE = 76;
const FORK = 62;
/** The orbits that are drawn even before the story has crossed them. */
const LEAST_ORBITS = 9;
const UNITS_IN_A_REM = 17;

const GLYPHS: Readonly<Record<Outcome, string>> = {
  won: 'M-4 0 L-1 3.5 L4.5 -3.5',
  lost: 'M-3.5 -3.5 L3.5 3.5 M3.5 -3.5 L-3.5 3.5',
  lapsed: 'M-4 0 H4',
};

function stopAt(place: number): Point {
  return { x: 44 + place * STEP, y: MIDDLE + (place === 0 ? 0 : place % 2 === 0 ? 26 : -26) };
}

function leg(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y} C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/** The contracts that lie ahead, or the one in hand. */
function aheadOf({ stage, past }: Campaign): string[] {
  if (stage.name === 'port') return stage.offers.map(({ mission }) => mission);
  if (stage.name === 'ended' || past.at(-1)?.mission === stage.mission) return [];
  return [stage.mission];
}

/** The story so far, as a course outward across the moons’ orbits, and where it may go next. */
export function RouteChart({ campaign }: { readonly campaign: Campaign }): JSX.Element {
  const { past } = campaign;
  const ahead = aheadOf(campaign);
  const here = stopAt(past.length);
  const width = stopAt(Math.max(LEAST_ORBITS, past.length + (ahead.length > 0 ? 2.2 : 0.5))).x;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    box?.scrollTo(((here.x + 2.2 * STEP) / width) * box.scrollWidth - box.clientWidth, 0);
  }, [past.length]);
  const told = past.map(({ mission, outcome }) => `${missionOf(mission).name}, ${outcome}`);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="route-chart" ref={scroller} tabIndex={0}>
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        style={{ minWidth: `${width / UNITS_IN_A_REM}rem` }}
        role="img"
        aria-label={`The story so far: ${told.join('; ') || 'no contract yet'}`}
      >
        {Array.from({ length: width / STEP + 1 }, (_, place) => (
          <circle key={place} class="orbit" cx={-260} cy={MIDDLE} r={260 + stopAt(place).x} />
        ))}
        {past.map((_, place) => (
          <path key={place} class="flown" d={leg(stopAt(place), stopAt(place + 1))} />
        ))}
        {ahead.map((mission, place) => {
          const at = { x: here.x + STEP, y: MIDDLE + (place - (ahead.length - 1) / 2) * FORK };
          return (
            <g key={mission} class="ahead">
              <path d={leg(here, at)} />
              <circle cx={at.x} cy={at.y} r={7} />
              <text x={at.x + 14} y={at.y + 4}>
                {missionOf(mission).name}
              </text>
            </g>
          );
        })}
        <circle class="origin" cx={stopAt(0).x} cy={MIDDLE} r={5} />
        {past.map(({ mission, outcome, day }, place) => {
          const { x, y } = stopAt(place + 1);
          const top = y < MIDDLE ? -32 : 30;
          return (
            <g
              key={place}
              class="stop"
              data-tone={OUTCOME_TONES[outcome]}
              transform={`translate(${x} ${y})`}
            >
              <circle r={10} />
              <path d={GLYPHS[outcome]} />
              <text y={top}>{missionOf(mission).name}</text>
              <text y={top + 13} class="when">
                {OUTCOME_NAMES[outcome]}, day {day}
              </text>
            </g>
          );
        })}
        <path
          class="ship"
          d="M30 0 L13 -7 L17 0 L13 7 Z"
          transform={`translate(${here.x} ${here.y})`}
        />
      </svg>
    </div>
  );
}
