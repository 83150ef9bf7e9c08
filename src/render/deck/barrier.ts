import type { Pen } from '../pen.ts';
import { bevel } from './joins.ts';
import { BARRIER_INSET, fenceJoins, fenceOutline } from './silhouette.ts';
import { black, clipTo, polygon } from './strokes.ts';
import { SOUTH, type Spot } from './survey.ts';

export interface Kerb {
  /** How much bare steel shows round the top. */
  readonly margin: number;
  /** Paints the top, as if it ran left to right. */
  readonly top: (pen: Pen) => void;
}

/** Low hard cover: a thin kerb of the same shape in every setting. */
export function paintBarrier(spot: Spot, kerb: Kerb): void {
  const { pen } = spot;
  const joins = fenceJoins(spot);
  const body = fenceOutline(spot, BARRIER_INSET, 0.05);
  const top = fenceOutline(spot, BARRIER_INSET + kerb.margin, 0.02);
  polygon(pen, black(0.85), fenceOutline(spot, BARRIER_INSET - 0.022, 0.06));
  polygon(pen, '#7b8a9b', body);
  bevel(pen, body, top, 0.9);
  clipTo(pen, top);
  // Swapping the axes lays the pattern along a barrier that runs down the map.
  if (joins(SOUTH) || joins({ x: 0, y: -1 })) pen.transform(0, 1, 1, 0, 0, 0);
  kerb.top(pen);
}
