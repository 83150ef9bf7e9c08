import { hash, hashes } from './noise.ts';
import { black, fillBox, lines, toned, WHOLE_SQUARE, white } from './strokes.ts';
import type { Spot } from './survey.ts';

/** A chance shared by a block of squares. Blocks are laid like bricks, so no line runs far. */
export function blockChance({ square }: Spot, width: number, height: number, salt: number): number {
  const row = Math.floor(square.y / height);
  return hash({ x: Math.floor((square.x + row) / width), y: row }, salt);
}

/** Fills the square with a #rrggbb colour, each plate a little different from the next. */
export function paintPlate(spot: Spot, colour: string, variety: number): void {
  const difference = blockChance(spot, 2, 2, 1) * 0.6 + hash(spot.square, 2) * 0.4 - 0.5;
  fillBox(spot.pen, toned(colour, 1 + difference * variety), WHOLE_SQUARE);
}

/** The joint round a plate, which is what keeps the grid readable. */
export function paintJoints({ pen }: Spot, depth: number): void {
  fillBox(pen, black(depth), [0, 0.488, 1, 0.024]);
  fillBox(pen, black(depth), [0.488, 0, 0.024, 1]);
  fillBox(pen, white(depth * 0.13), [0, -0.49, 1, 0.02]);
  fillBox(pen, white(depth * 0.1), [-0.49, 0, 0.02, 1]);
}

export function paintScuffs({ pen, square }: Spot): void {
  const between = hashes(square, 3);
  for (let left = between(-2.5, 3); left > 0; left--) {
    const [x, y] = [between(-0.25, 0.25), between(-0.35, 0.35)];
    const ink = between(0, 1) < 0.6 ? white(0.06) : black(0.16);
    lines(pen, ink, between(0.008, 0.02), [
      [x, y, x + between(-0.22, 0.22), y + between(-0.12, 0.12)],
    ]);
  }
}
