import { SIDES } from '../../grid/square.ts';
import { hatch } from './fittings.ts';
import { bevel } from './joins.ts';
import { fenceJoins, fenceOutline, PARTITION_INSET } from './silhouette.ts';
import { black, clipTo, fillBox, polygon, turned, white } from './strokes.ts';
import { angleToward, type Spot } from './survey.ts';

/** Quilted panels on a light frame. */
export function paintPartition(spot: Spot, cloth: string): void {
  const { pen } = spot;
  const panel = fenceOutline(spot, PARTITION_INSET + 0.025, 0.05);
  polygon(pen, '#1b1812', fenceOutline(spot, PARTITION_INSET, 0.06));
  polygon(pen, cloth, panel);
  pen.save();
  clipTo(pen, panel);
  hatch(pen, black(0.3), 0.04, 1 / 6);
  hatch(pen, white(0.08), 0.02, 1 / 6, -1);
  pen.restore();
  bevel(pen, panel, fenceOutline(spot, PARTITION_INSET + 0.09, 0.02), 0.6);
  for (const side of SIDES.filter(fenceJoins(spot))) {
    turned(pen, angleToward(side), () => fillBox(pen, '#4a4234', [0, -0.48, 0.5, 0.04]));
  }
}
