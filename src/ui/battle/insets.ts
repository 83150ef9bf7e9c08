import type { Insets } from '../../render/stage.ts';

/** How far the part of the board that no panel covers lies from each of its edges. */
export function insetsOf(board: HTMLElement, clearing: HTMLElement): Insets {
  const outer = board.getBoundingClientRect();
  const inner = clearing.getBoundingClientRect();
  return {
    top: inner.top - outer.top,
    right: outer.right - inner.right,
    bottom: outer.bottom - inner.bottom,
    left: inner.left - outer.left,
  };
}
