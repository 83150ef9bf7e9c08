import { signal } from '@preact/signals';
import { type Square, same, type Vector } from '../../grid/square.ts';
import type { Terrain } from '../../grid/terrain.ts';
import { afterGesture, type Gesture, PAINTING_TOOLS, type Toolbox } from './draft/gestures.ts';
import { terrainOn } from './draft/terrain.ts';
import type { Work } from './draft/things.ts';
import { commit, draft, present, preview } from './state.ts';

export const toolbox = signal<Toolbox>({
  tool: 'brush',
  terrain: 'wall',
  breadth: 1,
  side: 0,
  troop: 'rifleman',
  vehicle: 'rover',
  objective: 'hold',
  conditions: { gravity: false },
  trigger: 'round',
  lettering: 'BAY 01',
});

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

/** Takes up the brush too, unless the tool in hand already paints. */
export function chooseTerrain(terrain: Terrain): void {
  const { tool } = toolbox.value;
  equip({ terrain, tool: PAINTING_TOOLS.includes(tool) ? tool : 'brush' });
}

export function pickTerrain(square: Square): void {
  chooseTerrain(terrainOn(draft.value, square) ?? toolbox.value.terrain);
}

export function press(start: Square, corner?: Vector): void {
  if (toolbox.value.tool === 'pick' && !corner) pickTerrain(start);
  else show({ start, trail: [], corner });
}

export function dragTo(square: Square): void {
  const held = gesture.value;
  if (held && !same(held.trail.at(-1) ?? held.start, square))
    show({ ...held, trail: [...held.trail, square] });
}

export function release(): void {
  const work = preview.value;
  gesture.value = null;
  if (work) commit(work);
}

export function abandon(): void {
  show(null);
}
