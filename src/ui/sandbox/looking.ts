import { batch, computed, signal } from '@preact/signals';
import { isPresent, occupantOf, type SoldierId } from '../../battle/state.ts';
import { onBoard } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import type { Overlay } from '../../render/stage.ts';
import { slideInStore } from '../battle/outlook.ts';
import type { Reading } from './lenses/lens.ts';
import { WITH_GUN } from './lenses/orders.ts';
import { markOf } from './lenses/pointing.ts';
import { lens, shown } from './state.ts';
import { selectedSoldier } from './table/table.ts';
import { situationAt } from './table/turns.ts';

export const pointed = signal<Square | null>(null);
/** A square that stands in for the pointer, which is then free to drag or to leave the board. */
export const held = signal<Square | null>(null);
const lastMark = signal<SoldierId | null>(null);
/** The action last picked under each overlay. */
const picked = signal<Readonly<Record<string, string>>>({});
/** The options that are on, for whichever action has them. */
export const options = signal<readonly string[]>([WITH_GUN]);

export const situation = computed(() => situationAt(shown.value));

export const reading = computed((): Reading => {
  const table = shown.value;
  return lens.value.read({
    table,
    soldier: selectedSoldier(table),
    situation: situation.value,
    pointed: held.value ?? pointed.value,
    mark: markOf(table, lastMark.value),
    action: picked.value[lens.value.id] ?? null,
    options: options.value,
  });
});

/** The slide that each floater's momentum has in store. */
export const slides = computed((): NonNullable<Overlay['slides']> => {
  const { battle, ruleset } = shown.value;
  return battle.soldiers.filter(isPresent).flatMap((soldier) => {
    const slide = slideInStore(ruleset, battle, soldier);
    return slide ? { from: slide.from, to: slide.landing, danger: slide.danger } : [];
  });
});

export const overlay = computed((): Overlay => {
  const { keys = [], overlay: own } = reading.value;
  const at = pointed.value;
  return {
    ...own,
    washes: [...keys, ...(own?.washes ?? [])],
    slides: slides.value,
    ...(at && onBoard(shown.value.battle.board, at) && { cursor: at }),
  };
});

export function point(square: Square | null): void {
  const table = shown.value;
  const there = square && occupantOf(table.battle, square);
  batch(() => {
    if (square?.x !== pointed.value?.x || square?.y !== pointed.value?.y) pointed.value = square;
    if (there && !held.value && there.side !== selectedSoldier(table).side)
      lastMark.value = there.id;
  });
}

export function pickAction(id: string): void {
  picked.value = { ...picked.value, [lens.value.id]: id };
}

export function toggleOption(id: string): void {
  const others = options.value.filter((each) => each !== id);
  options.value = options.value.includes(id) ? others : [...others, id];
}
