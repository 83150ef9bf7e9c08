import { plus } from '../../grid/square.ts';
import { FULL_TURN, ORIGIN } from '../geometry.ts';
import { edgesOf } from './joins.ts';
import { hashes, pick } from './noise.ts';
import { black, fillBox, glow, lines, polygon, spread, white } from './strokes.ts';
import type { Spot } from './survey.ts';

const SCRAP = ['#6a7684', '#525c68', '#7c6f54', '#5f5643', '#828c97'] as const;
const SHARDS = 13;

/** Flat scraps on a scorch mark: slow going, and plainly no cover. */
export function paintDebris({ pen, square }: Spot): void {
  const between = hashes(square, 60);
  glow(pen, '#050506', 0.85, ORIGIN, 0.8);
  for (let chip = 0; chip < SHARDS * 2; chip++) {
    const size = between(0.015, 0.035);
    const ink = pick(SCRAP, between(0, 1));
    fillBox(pen, ink, [between(-0.45, 0.45), between(-0.45, 0.45), size, size]);
  }
  for (let shard = 0; shard < SHARDS; shard++) {
    // Stepping by the golden angle scatters the shards without heaping them.
    const bearing = shard * 2.4 + between(0, 0.9);
    const range = 0.37 * Math.sqrt((shard + 0.5) / SHARDS);
    const tilt = between(0, FULL_TURN);
    const corners = spread(tilt, tilt + 4.6, 4).map((angle) => {
      const reach = between(0.03, 0.17 - shard * 0.006);
      return {
        x: Math.cos(bearing) * range + Math.cos(angle) * reach,
        y: Math.sin(bearing) * range + Math.sin(angle) * reach,
      };
    });
    const shadow = corners.map((corner) => plus(corner, { x: 0.018, y: 0.022 }));
    polygon(pen, black(0.6), shadow);
    polygon(pen, pick(SCRAP, between(0, 1)), corners);
    lines(pen, white(0.3), 0.012, edgesOf(corners).slice(0, 1));
  }
}
