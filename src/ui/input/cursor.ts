import type { ReadonlySignal } from '@preact/signals';
import { findSoldier, isPresent } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { plus, type Square, same } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import type { Stage } from '../../render/stage.ts';
import { isSteered } from './device.ts';
import type { Commands } from './layers.ts';
import { cameraCommands, eachWay, takeHelm } from './steering.ts';

/** A board with a square that is pointed at, by whatever device. */
export interface Pointable {
  readonly stage: Stage;
  readonly projector: { readonly view: ReadonlySignal<View> };
  readonly pointed: ReadonlySignal<Square | null>;
  point(square: Square | null): void;
}

export function goTo({ point, stage }: Pointable, square: Square): void {
  point(square);
  stage.reveal([square]);
}

/** Where the cursor starts: on the active soldier, if he can be seen. */
function homeOf(view: View): Square {
  const soldier = findSoldier(view, view.turn?.soldier) ?? view.soldiers.find(isPresent);
  return soldier?.at ?? { x: view.board.width >> 1, y: view.board.height >> 1 };
}

/** The grid cursor's and the camera's controls. The cursor may leave the board by `margin` squares. */
export function cursorCommands(board: Pointable, margin = 0): Commands {
  const { stage, pointed } = board;
  const view = board.projector.view.value;
  function steer(next: (from: Square) => Square): void {
    takeHelm();
    const { x, y } = next(pointed.value ?? homeOf(view));
    const kept = (place: number, size: number): number => clamp(place, -margin, size - 1 + margin);
    goTo(board, { x: kept(x, view.board.width), y: kept(y, view.board.height) });
  }
  function beside(from: Square, step: 1 | -1): Square {
    const squares = [...view.soldiers.filter(isPresent), ...view.markers]
      .map(({ at }) => at)
      .filter((at, place, all) => all.findIndex((other) => same(other, at)) === place);
    const place = squares.findIndex((at) => same(at, from));
    return squares.at(place < 0 ? 0 : (place + step) % squares.length) ?? from;
  }
  function zoom(factor: number): void {
    stage.zoom(factor);
    if (isSteered.value && pointed.value) stage.reveal([pointed.value]);
  }
  return {
    ...cameraCommands({ ...stage, zoom }),
    ...eachWay('', (way) => steer((from) => plus(from, way))),
    home: () => steer(() => homeOf(view)),
    'next-soldier': () => steer((from) => beside(from, 1)),
    'previous-soldier': () => steer((from) => beside(from, -1)),
  };
}
