import { signal } from '@preact/signals';
import type { Square, Vector } from '../../grid/square.ts';
import type { Terrain } from '../../grid/terrain.ts';
import type { Area } from '../../scenario/schema.ts';
import { afterGesture, type Gesture } from './draft/gestures.ts';
import { areaBetween, keptOn, sizeOf, terrainOn } from './draft/terrain.ts';
import type { Work } from './draft/things.ts';
import { type Toolbox, takingUp, USUAL_TOOLBOX } from './draft/toolbox.ts';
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

/** The rectangle being dragged out, if the tool in hand draws one. */
export function draggedArea(): Area | null {
  const held = gesture.value;
  const draws = ['rectangle', 'room', 'objective', 'zone', 'switch'].includes(toolbox.value.tool);
  if (!held || held.corner || !draws) return null;
  const size = sizeOf(draft.value);
  return areaBetween(keptOn(size, held.start), keptOn(size, held.trail.at(-1) ?? held.start));
}
