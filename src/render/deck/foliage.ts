import type { Point } from '../../grid/square.ts';
import { FULL_TURN } from '../geometry.ts';
import { hashes, pick } from './noise.ts';
import { disc, spread } from './strokes.ts';
import type { Spot } from './survey.ts';

const GREENS = ['#3f6238', '#4d7040', '#35573a', '#5b7a45'] as const;

/** A rosette of leaves, no wider than its radius. */
export function paintPlant(
  { pen, square }: Pick<Spot, 'pen' | 'square'>,
  salt: number,
  at: Point,
  radius: number,
): void {
  const between = hashes(square, salt);
  const tilt = between(0, FULL_TURN);
  for (const angle of spread(tilt, tilt + FULL_TURN * 0.8, 5)) {
    const reach = radius * between(0.4, 0.5);
    pen.fillStyle = pick(GREENS, between(0, 1));
    pen.beginPath();
    pen.ellipse(
      at.x + Math.cos(angle) * reach,
      at.y + Math.sin(angle) * reach,
      reach,
      reach * 0.58,
      angle,
      0,
      FULL_TURN,
    );
    pen.fill();
  }
  disc(pen, '#71894f', at.x, at.y, radius * 0.15);
}
