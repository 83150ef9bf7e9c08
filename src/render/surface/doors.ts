import { allSquares, type Board, terrainAt } from '../../grid/board.ts';
import { type Square, same } from '../../grid/square.ts';
import { doorRunsAcross, paintDoor } from '../deck/index.ts';
import { easeInOut } from '../geometry.ts';
import { progressOf, type Theatre } from '../motion/theatre.ts';
import { type Sprite, type Stamp, squareSprite } from '../sprite.ts';

const DOOR_FRAMES = 10;

/** Draws every door, shut, open or sliding. */
export function createDoors(stamp: Stamp): (theatre: Theatre, now: number) => void {
  let shown: Board | null = null;
  let doors: readonly Square[] = [];

  return ({ picture: { board }, slidingDoors }, now) => {
    if (board !== shown) {
      doors = allSquares(board).filter((at) =>
        ['door', 'open-door'].includes(terrainAt(board, at)),
      );
      shown = board;
    }
    for (const at of doors) {
      const slide = slidingDoors.findLast((each) => same(each.at, at));
      const done = slide ? easeInOut(progressOf(slide, now)) : 1;
      const openness = terrainAt(board, at) === 'open-door' ? done : 1 - done;
      stamp(doorSprite(openness), { at, angle: doorRunsAcross(board, at) ? 0 : Math.PI / 2 });
    }
  };
}

function doorSprite(openness: number): Sprite {
  const frame = Math.round(openness * DOOR_FRAMES);
  return squareSprite(`door ${frame}`, 1.1, (pen) => {
    pen.translate(-0.5, -0.5);
    paintDoor(pen, 1, frame / DOOR_FRAMES);
  });
}
