import { minus, type Point, type Vector } from '../../../grid/square.ts';
import { pinchOf, zoomOfWheel } from '../../../render/camera/hands.ts';
import { squareUnder } from '../../../render/camera/view.ts';
import { marksAt } from '../draft/marks.ts';
import { terrainOn } from '../draft/terrain.ts';
import { abandon, dragTo, pickTerrain, press, release, toolbox } from '../hand.ts';
import { draft, select } from '../state.ts';
import { cursor, pan, view, zoom } from './camera.ts';

function cornerOf({ target }: PointerEvent): Vector | undefined {
  const { cornerX, cornerY } =
    target instanceof HTMLElement ? target.dataset : ({} as DOMStringMap);
  return cornerX === undefined ? undefined : { x: Number(cornerX), y: Number(cornerY) };
}

/** The main button or one finger works the tool. Any other button, or two fingers, move the view. */
export function watchPointer(board: HTMLElement, signal: AbortSignal): void {
  const presses = new Map<number, Point>();
  let isPanning = false;

  function placeOf(event: MouseEvent): Point {
    return minus({ x: event.clientX, y: event.clientY }, board.getBoundingClientRect());
  }

  function down(event: PointerEvent): void {
    // A field that is being typed in must finish before the selection changes under it.
    board.focus({ preventScroll: true });
    board.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, placeOf(event));
    const square = squareUnder(view.value, placeOf(event));
    const corner = cornerOf(event);
    const isOnNothing =
      toolbox.value.tool === 'select'
        ? marksAt(draft.value, square).length === 0
        : !terrainOn(draft.value, square);
    cursor.value = square;
    isPanning = presses.size > 1 || event.button !== 0 || (isOnNothing && !corner);
    if (presses.size > 1 || event.button !== 0) abandon();
    else if (isPanning) select(null);
    else if (event.altKey) pickTerrain(square);
    else press(square, corner);
  }

  function move(event: PointerEvent): void {
    const place = placeOf(event);
    const last = presses.get(event.pointerId);
    if (last) presses.set(event.pointerId, place);
    if (!last || !isPanning) {
      const square = squareUnder(view.value, place);
      if (square.x !== cursor.value?.x || square.y !== cursor.value.y) cursor.value = square;
      if (last) dragTo(square);
      return;
    }
    const other = [...presses].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) {
      pan(minus(place, last));
      return;
    }
    const { shift, factor, middle } = pinchOf(other, last, place);
    pan(shift);
    zoom(factor, middle);
  }

  function up(event: PointerEvent): void {
    if (!presses.delete(event.pointerId)) return;
    if (event.type === 'pointerup') release();
    else abandon();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    zoom(zoomOfWheel(event), placeOf(event));
  }

  function leave(): void {
    cursor.value = null;
  }

  board.addEventListener('pointerdown', down, { signal });
  board.addEventListener('pointermove', move, { signal });
  board.addEventListener('pointerup', up, { signal });
  board.addEventListener('pointercancel', up, { signal });
  board.addEventListener('pointerleave', leave, { signal });
  board.addEventListener('wheel', wheel, { signal, passive: false });
  board.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
