import { plus, type Square, same, type Vector } from '../../grid/square.ts';
import type { Grip } from '../../render/stage.ts';
import type { Commands } from '../input/layers.ts';
import { eachWay, takeHelm } from '../input/steering.ts';
import type { Gesture } from './draft/gestures.ts';
import { keptOn, type Size } from './draft/terrain.ts';

/** A gesture that has reached a square. It is the same gesture if it was there already. */
export function drawnTo(gesture: Gesture, square: Square): Gesture {
  const { start, trail } = gesture;
  return same(trail.at(-1) ?? start, square) ? gesture : { ...gesture, trail: [...trail, square] };
}

/** A board as the keyboard or a gamepad works it. */
export interface KeyedBoard extends Pick<Grip, 'dragTo' | 'release'> {
  size(): Size;
  cursor(): Square | null;
  goTo(square: Square): void;
  /** Begins a drag, unless one is under way. */
  grab(square: Square): void;
  isHeld(): boolean;
  click(square: Square): void;
}

/** The cursor moves, clicks, and drags: while Shift is held, or from one `grab` to the next. */
export function boardCommands(board: KeyedBoard): Commands {
  function here(): Square {
    takeHelm();
    const size = board.size();
    return keptOn(size, board.cursor() ?? { x: size.width >> 1, y: size.height >> 1 });
  }
  function step(way: Vector): void {
    const to = keptOn(board.size(), plus(here(), way));
    board.goTo(to);
    board.dragTo(to);
  }
  const pressWith = (act: (square: Square) => void) => (): void => {
    const at = here();
    board.goTo(at);
    if (board.isHeld()) board.release();
    else act(at);
  };
  return {
    ...eachWay('', step),
    ...eachWay('drag-', (way) => {
      board.grab(here());
      step(way);
    }),
    click: pressWith(board.click),
    grab: pressWith(board.grab),
  };
}

/** Ends a drag when Shift is let go. */
export function releasing({
  release,
}: Pick<KeyedBoard, 'release'>): (event: KeyboardEvent) => void {
  return ({ key }) => key === 'Shift' && release();
}
