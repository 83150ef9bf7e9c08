import { allSquares } from '../../../grid/board.ts';
import { SIDES } from '../../../grid/square.ts';
import { blended } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { hashes } from '../noise.ts';
import { paintJoints } from '../plating.ts';
import { roomAt } from '../rooms.ts';
import { fillBox, polygon, toned, WHOLE_SQUARE } from '../strokes.ts';
import { beside, isWall, type Spot, wallSide } from '../survey.ts';

const WARD_TILES = ['#435857', '#47525e', '#4d5756'] as const;
const HALL_TILE = '#4c5559';
export const CLINIC_BLUE = '#4a7f9c';

export function paintCross(pen: Pen, ink: string, size: number): void {
  const [long, short] = [size / 2, size / 6];
  const arms = SIDES.flatMap(({ x, y }) => [
    { x: x * long + y * short, y: y * long - x * short },
    { x: x * long - y * short, y: y * long + x * short },
    { x: (x - y) * short, y: (y + x) * short },
  ]);
  polygon(pen, ink, arms);
}

/** Small glazed tiles, with a blue border along the walls and a cross let in here and there. */
export function paintClinicFloor(spot: Spot): void {
  const { pen, board, square } = spot;
  const room = roomAt(board, square);
  const tile = (room && !room.passage && WARD_TILES[room.number % WARD_TILES.length]) || HALL_TILE;
  const between = hashes(square, 140);
  const hasCross = square.x % 6 === 3 && square.y % 4 === 2 && !wallSide(spot);
  fillBox(pen, toned(tile, 0.82), WHOLE_SQUARE);
  for (const cell of allSquares({ width: 3, height: 3 })) {
    const offset = { x: cell.x - 1, y: cell.y - 1 };
    const touched = [offset, { x: offset.x, y: 0 }, { x: 0, y: offset.y }];
    const isBorder = touched.some((direction) => isWall(beside(spot, direction)));
    const isInlay = isBorder || (hasCross && offset.x * offset.y === 0);
    const glaze = toned(
      isInlay ? blended(tile, CLINIC_BLUE, isBorder ? 0.5 : 0.25) : tile,
      between(0.97, 1.04),
    );
    fillBox(pen, glaze, [offset.x / 3, offset.y / 3, 0.312, 0.312]);
  }
  paintJoints(spot, 0.3);
}
