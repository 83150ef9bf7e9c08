import { distance, minus, type Point, type Square, same } from '../../grid/square.ts';
import type { Grip, StageOptions } from '../stage.ts';
import type { Camera } from './camera.ts';
import { pinchOf, zoomOfWheel } from './hands.ts';
import { squareUnder } from './view.ts';

/** How far a press may wander, in CSS pixels, and still be a click. */
const MOUSE_SLACK = 5;
const TOUCH_SLACK = 10;

export interface Pointer {
  isDragging(): boolean;
  /** Reports the square under a resting pointer, once the board has moved beneath it. */
  refreshHover(): void;
}

/**
 * Turns presses on the canvas into picks, drags, pans and zooms. It listens to the DOM, and not to
 * Phaser's input, which is deaf while the game loop sleeps.
 */
export function watchPointer(
  canvas: HTMLElement,
  camera: Camera,
  listener: Pick<StageOptions, 'onHover' | 'onPick' | 'onGrab' | 'onCancel'>,
  signal: AbortSignal,
): Pointer {
  const presses = new Map<number, Point>();
  let dragging = false;
  let grip: Grip | null = null;
  let resting: Point | null = null;
  let hovered: Square | null = null;

  function placeOf(event: MouseEvent): Point {
    return minus({ x: event.clientX, y: event.clientY }, canvas.getBoundingClientRect());
  }

  function refreshHover(): void {
    if (dragging) return;
    const square = resting && squareUnder(camera.view(), resting);
    if (square === hovered || (square && hovered && same(square, hovered))) return;
    hovered = square;
    listener.onHover(square);
  }

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, placeOf(event));
    if (presses.size === 1) return;
    dragging = true;
    grip?.abandon();
    grip = null;
  }

  function move(event: PointerEvent): void {
    const place = placeOf(event);
    const isTouch = event.pointerType !== 'mouse';
    resting = isTouch ? null : place;
    const last = presses.get(event.pointerId);
    if (!last) {
      refreshHover();
      return;
    }
    if (!dragging) {
      if (distance(last, place) <= (isTouch ? TOUCH_SLACK : MOUSE_SLACK)) return;
      dragging = true;
      if (event.buttons === 1) grip = listener.onGrab?.(squareUnder(camera.view(), last)) ?? null;
    }
    canvas.style.cursor = 'grabbing';
    presses.set(event.pointerId, place);
    const other = [...presses].find(([id]) => id !== event.pointerId)?.[1];
    if (grip) grip.dragTo(squareUnder(camera.view(), place));
    else if (other) pinch(other, last, place);
    else camera.drag(minus(place, last));
  }

  function pinch(anchor: Point, from: Point, to: Point): void {
    const { shift, factor, middle } = pinchOf(anchor, from, to);
    camera.drag(shift);
    camera.zoom(factor, middle);
  }

  function release(event: PointerEvent): void {
    if (!presses.delete(event.pointerId) || presses.size > 0) return;
    const isClick = !dragging && event.type === 'pointerup';
    // A pen may not hover either.
    const isTouch = event.pointerType !== 'mouse';
    if (event.type === 'pointerup') grip?.release();
    else grip?.abandon();
    grip = null;
    dragging = false;
    canvas.style.cursor = '';
    if (!isTouch) refreshHover();
    if (isClick && event.button === 2) listener.onCancel();
    if (isClick && event.button === 0) {
      listener.onPick(squareUnder(camera.view(), placeOf(event)), isTouch ? 'touch' : 'mouse');
    }
  }

  function leave(): void {
    resting = null;
    refreshHover();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoom(zoomOfWheel(event), placeOf(event));
  }

  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', release, { signal });
  canvas.addEventListener('pointercancel', release, { signal });
  canvas.addEventListener('pointerleave', leave, { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return { isDragging: () => dragging, refreshHover };
}
