import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Square } from '../../grid/square.ts';
import { device } from './device.ts';
import './grid-cursor.css';

/** Marks the square pointed at, where there is no mouse arrow to do it. */
export function GridCursor({
  at,
}: {
  readonly at: ReadonlySignal<Square | null>;
}): JSX.Element | null {
  if (device.value === 'mouse' || !at.value) return null;
  return <span class="grid-cursor" style={{ '--x': at.value.x, '--y': at.value.y }} />;
}
