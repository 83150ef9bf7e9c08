import { signal } from '@preact/signals';
import type { Square, Vector } from '../../grid/square.ts';
import type { Terrain } from '../../grid/terrain.ts';
import {
  afterGesture,
  type Gesture,
  type Toolbox,
  takingUp,
  USUAL_TOOLBOX,
} from './draft/gestures.ts';
import { terrainOn } from './draft/terrain.ts';
import type { Work } from './draft/things.ts';
import { drawnTo } from './grip.ts';
import { commit, draft, present, preview } from './state.ts';

export const toolbox = signal<Toolbox>(USUAL_TOOLBOX);

/** The gesture under way, from a pointer or the keyboard. */
export const gesture = signal<Gesture | null>(null);

export function equip(change: Partial<Toolbox>): void {
  toolbox.value = { ...toolbox.value, ...change };
}

function outcome(of: Gesture): Work {
  return afterGesture(present.value, toolbox.value, of);
}

function show(next: Gesture | null): void {
  gesture.value = next;
  preview.value = next && outcome(next);
}

export function chooseTerrain(terrain: Terrain): void {
  equip(takingUp(toolbox.value, terrain));
}

export function pickTerrain(square: Square): void {
  chooseTerrain(terrainOn(draft.value, square) ?? toolbox.value.terrain);
}

export function press(start: Square, corner?: Vector): void {
  if (toolbox.value.tool === 'pick' && !corner) pickTerrain(start);
  else show({ start, trail: [], corner });
}

export function dragTo(square: Square): void {
  const next = gesture.value && drawnTo(gesture.value, square);
  if (next !== gesture.value) show(next);
}

export function release(): void {
  const work = preview.value;
  gesture.value = null;
  if (work) commit(work);
}

export function abandon(): void {
  show(null);
}
