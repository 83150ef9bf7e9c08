import type { Point } from '../../grid/square.ts';
import type { Pen } from '../pen.ts';
import { HAZARD_BLACK, HAZARD_YELLOW, hatch } from './fittings.ts';
import { bevel } from './joins.ts';
import { type Drawn, NEAREST } from './nearest.ts';
import { BARRIER_INSET, fenceJoins, fenceOutline } from './silhouette.ts';
import { black, fillBox, polygon, spread, tracePolygon, WHOLE_SQUARE, white } from './strokes.ts';
import { SOUTH, type Spot } from './survey.ts';

/** Paints the top of a barrier, as if it ran left to right. */
type Top = (pen: Pen) => void;

const TOPS: Readonly<Record<Drawn, Top>> = {
  cargo: (pen) => {
    fillBox(pen, HAZARD_BLACK, WHOLE_SQUARE);
    hatch(pen, HAZARD_YELLOW, 0.085, 0.25);
  },
  habitat: (pen) => {
    fillBox(pen, '#3d4a55', WHOLE_SQUARE);
    for (const x of spread(-0.375, 0.375, 4)) fillBox(pen, '#a9b6c0', [x, 0, 0.15, 1]);
  },
  surface: (pen) => {
    fillBox(pen, '#8b877d', WHOLE_SQUARE);
    for (const x of [-0.25, 0.25]) fillBox(pen, '#8f4a3a', [x, 0, 0.22, 1]);
    for (const x of [-0.5, 0.5]) fillBox(pen, black(0.6), [x, 0, 0.04, 1]);
  },
  hull: (pen) => {
    fillBox(pen, '#33201d', WHOLE_SQUARE);
    for (const x of spread(-0.4375, 0.4375, 8)) {
      fillBox(pen, '#aeb7c2', [x, 0, 0.06, 1]);
      fillBox(pen, white(0.6), [x - 0.02, 0, 0.02, 1]);
    }
  },
};

function clipTo(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  tracePolygon(pen, points);
  pen.clip();
}

/** Low hard cover: a thin kerb, striped like a road block, or finned as a radiator on a hull. */
export function paintBarrier(spot: Spot): void {
  const { pen, setting } = spot;
  const joins = fenceJoins(spot);
  const body = fenceOutline(spot, BARRIER_INSET, 0.05);
  const top = fenceOutline(spot, BARRIER_INSET + (setting === 'hull' ? 0.025 : 0.06), 0.02);
  polygon(pen, black(0.85), fenceOutline(spot, BARRIER_INSET - 0.022, 0.06));
  polygon(pen, '#7b8a9b', body);
  bevel(pen, body, top, 0.9);
  clipTo(pen, top);
  // Swapping the axes lays the pattern along a barrier that runs down the map.
  if (joins(SOUTH) || joins({ x: 0, y: -1 })) pen.transform(0, 1, 1, 0, 0, 0);
  TOPS[NEAREST[setting]](pen);
}
