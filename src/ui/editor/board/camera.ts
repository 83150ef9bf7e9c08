import { computed, signal } from '@preact/signals';
import type { Point, Square } from '../../../grid/square.ts';
import {
  centreOf,
  clearArea,
  fitted,
  panned,
  revealing,
  snapped,
  type View,
  type Viewport,
  zoomed,
} from '../../../render/camera/view.ts';
import { type Size, sizeOf } from '../draft/terrain.ts';
import { present } from '../state.ts';

const INSETS = { top: 16, right: 8, bottom: 16, left: 8 };

/** The board's element, in CSS pixels. */
export const frame = signal<Size>({ width: 0, height: 0 });

/** The square under the pointer, or the keyboard's. */
export const cursor = signal<Square | null>(null);

/** A view that was chosen holds until another map is opened, or this one is resized. */
const chosen = signal<{ readonly view: View; readonly subject: string } | null>(null);
const subject = computed(() => JSON.stringify([present.value.key, sizeOf(present.value.draft)]));

function viewport(): Viewport {
  return {
    ...frame.value,
    ratio: devicePixelRatio,
    insets: INSETS,
    board: sizeOf(present.value.draft),
  };
}

const exact = computed(() =>
  chosen.value?.subject === subject.value ? chosen.value.view : fitted(viewport()),
);

export const view = computed(() => snapped(exact.value, devicePixelRatio));

function choose(next: View): void {
  chosen.value = { view: next, subject: subject.value };
}

export function fit(): void {
  chosen.value = null;
}

export function pan(by: Point): void {
  choose(panned(exact.value, viewport(), by));
}

export function zoom(factor: number, about: Point = centreOf(clearArea(viewport()))): void {
  choose(zoomed(exact.value, viewport(), factor, about));
}

/** Puts the cursor on a square, and brings that into view. */
export function goTo(square: Square): void {
  cursor.value = square;
  choose(revealing(exact.value, viewport(), [square]));
}
