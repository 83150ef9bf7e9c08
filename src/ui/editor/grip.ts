import { plus, type Square, same, type Vector } from '../../grid/square.ts';
import type { Grip } from '../../render/stage.ts';
import type { Gesture } from './draft/gestures.ts';
import { keptOn, type Size } from './draft/terrain.ts';

const ARROWS: Readonly<Record<string, Vector>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** A gesture that has reached a square. It is the same gesture if it was there already. */
export function drawnTo(gesture: Gesture, square: Square): Gesture {
  const { start, trail } = gesture;
  return same(trail.at(-1) ?? start, square) ? gesture : { ...gesture, trail: [...trail, square] };
}

/** A board as the keyboard works it. */
export interface KeyedBoard extends Pick<Grip, 'dragTo' | 'release'> {
  size(): Size;
  cursor(): Square | null;
  goTo(square: Square): void;
  /** Begins a drag, unless one is under way. */
  grab(square: Square): void;
  click(square: Square): void;
}

export interface BoardKeys {
  onKeyDown(event: KeyboardEvent): void;
  onKeyUp(event: KeyboardEvent): void;
}

/** Arrows move the cursor, Enter is a click, and arrows with Shift held are a drag. */
export function keysFor(board: KeyedBoard): BoardKeys {
  return {
    onKeyDown(event) {
      const size = board.size();
      const at = keptOn(size, board.cursor() ?? { x: size.width >> 1, y: size.height >> 1 });
      const step = ARROWS[event.key];
      if (step) {
        const to = keptOn(size, plus(at, step));
        if (event.shiftKey) board.grab(at);
        board.goTo(to);
        board.dragTo(to);
      } else if (event.key === 'Enter' || event.key === ' ') {
        board.goTo(at);
        board.click(at);
      } else return;
      event.preventDefault();
    },
    onKeyUp({ key }) {
      if (key === 'Shift') board.release();
    },
  };
}

/** Whether a key goes into a field, and so is no shortcut. */
export function isTyped({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element && target.matches('textarea, select, [type="text"], [type="number"]')
  );
}
