import { batch, signal } from '@preact/signals';
import { isPresent, type Soldier } from '../../battle/state.ts';
import { viewOf } from '../../battle/view.ts';
import { onBoard } from '../../grid/board.ts';
import { type Square, same } from '../../grid/square.ts';
import type { Grip } from '../../render/stage.ts';
import { soldiersAt } from '../battle/preview.ts';
import type { Gesture } from '../editor/draft/gestures.ts';
import { PAINTING_TOOLS, type Toolbox, USUAL_TOOLBOX } from '../editor/draft/toolbox.ts';
import { drawnTo } from '../editor/grip.ts';
import type { Lens } from './lenses/index.ts';
import { held, point, pointed, reading } from './looking.ts';
import { change, decline, lens, order, playing, present, preview, select } from './state.ts';
import { dragged, isFree, recruited, stroked } from './table/edits.ts';
import { castOf, selectedSoldier, type Table } from './table/table.ts';

export const toolbox = signal<Toolbox>({ ...USUAL_TOOLBOX, tool: 'select', terrain: 'crate' });

export function equip(next: Partial<Toolbox>): void {
  toolbox.value = { ...toolbox.value, ...next };
}

/** An overlay that gives orders needs the click, so the brush is put down. */
export function look(next: Lens): void {
  lens.value = next;
  if (next.verb) equip({ tool: 'select' });
}

function pieceAt(square: Square): Soldier | undefined {
  return soldiersAt(viewOf(present.value.battle, null), square)[0];
}

function isPainting(): boolean {
  return PAINTING_TOOLS.includes(toolbox.value.tool);
}

/** A drag that shows its outcome as it goes. It passes over the squares that it does not `accept`. */
function gripOf(
  start: Square,
  outcome: (table: Table, gesture: Gesture) => Table,
  accepts: (square: Square) => boolean = () => true,
): Grip {
  let gesture: Gesture = { start, trail: [] };
  let isHeld = true;
  const show = (): void =>
    batch(() => {
      preview.value = outcome(present.value, gesture);
      point(gesture.trail.at(-1) ?? start);
    });
  playing.value = null;
  show();
  // Anything else that changes the table, such as Escape or Undo, ends the drag.
  const goesOn = (): boolean => isHeld && preview.value !== null;
  return {
    dragTo(square) {
      const next = accepts(square) ? drawnTo(gesture, square) : gesture;
      if (!goesOn() || next === gesture) return;
      gesture = next;
      show();
    },
    release() {
      if (goesOn()) change((table) => outcome(table, gesture));
      isHeld = false;
    },
    abandon() {
      preview.value = null;
    },
  };
}

function brush(start: Square): Grip {
  return gripOf(start, (table, gesture) => stroked(table, toolbox.value, gesture));
}

/** Takes hold of the piece on a square, or begins a stroke of paint there. */
export function grab(start: Square): Grip | null {
  const id = pieceAt(start)?.id;
  if (id === undefined)
    return isPainting() && onBoard(present.value.battle.board, start) ? brush(start) : null;
  return gripOf(
    start,
    (table, gesture) => dragged(table, toolbox.value, id, gesture),
    (square) => isFree(present.value, square, id),
  );
}

/** Gives the order that the overlay shows. */
export function confirm(): void {
  const command = reading.value.preview?.command;
  if (command && !playing.value) order(command);
}

/** Whether a click on a square is meant as the overlay's order, and not to select whoever is there. */
function isOrderedAt(piece: Soldier | undefined): boolean {
  const { preview: planned } = reading.value;
  if (!planned || toolbox.value.tool !== 'select') return false;
  const { aimedAt, purpose } = planned.action;
  if (aimedAt !== 'square') return piece !== undefined && planned.command.target === piece.id;
  if (piece?.status !== 'fighting') return true;
  return purpose !== 'move' && piece.side !== selectedSoldier(present.value).side;
}

/** Holds the aim on the square pointed at, or lets it go. */
export function toggleHold(): void {
  held.value = held.value ? null : pointed.value;
}

export function click(square: Square, pointer: 'mouse' | 'touch'): void {
  if (playing.value) {
    playing.value = null;
    return;
  }
  // A finger cannot hover, so its first tap only aims.
  const wasShown = pointer === 'mouse' || (pointed.value !== null && same(pointed.value, square));
  const wasElsewhere = held.value !== null && !same(held.value, square);
  if (wasElsewhere && toolbox.value.tool === 'select') held.value = null;
  point(square);
  const piece = pieceAt(square);
  if (isOrderedAt(piece)) {
    if (wasShown && !wasElsewhere) confirm();
  } else if (piece) select(piece.id);
  else if (isPainting()) brush(square).release();
  else if (toolbox.value.tool !== 'soldier') return;
  else if (isFree(present.value, square))
    change((table) => recruited(table, toolbox.value, square));
  else decline('Nobody can stand there.');
}

/** Selects the next soldier on the board, or the one before. */
export function selectNext(step: 1 | -1): void {
  const table = present.value;
  const cast = castOf(table).filter((each) => isPresent(each) || each.id === table.selected);
  const next = cast.at((cast.findIndex(({ id }) => id === table.selected) + step) % cast.length);
  if (next) select(next.id);
}
