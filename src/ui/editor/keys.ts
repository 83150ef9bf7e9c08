import type { Square } from '../../grid/square.ts';
import type { Commands } from '../input/layers.ts';
import { cameraCommands } from '../input/steering.ts';
import { cursor, fit, goTo, pan, zoom } from './board/camera.ts';
import { PAINTS, sizeOf } from './draft/terrain.ts';
import type { Tool } from './draft/toolbox.ts';
import { save } from './files/saving.ts';
import { boardCommands, type KeyedBoard } from './grip.ts';
import { abandon, chooseTerrain, dragTo, equip, gesture, press, release, toolbox } from './hand.ts';
import { TOOLS } from './names.ts';
import { deleteSelected, duplicateSelected } from './selection.ts';
import { draft, redo, select, undo } from './state.ts';

function turnPalette(by: number): void {
  const terrain = PAINTS.at((PAINTS.indexOf(toolbox.value.terrain) + by) % PAINTS.length);
  if (terrain) chooseTerrain(terrain);
}

function grab(square: Square): void {
  if (!gesture.value) press(square);
}

const BOARD: KeyedBoard = {
  size: () => sizeOf(draft.value),
  cursor: () => cursor.value,
  goTo,
  grab,
  dragTo,
  release,
  isHeld: () => gesture.value !== null,
  click(square) {
    grab(square);
    release();
  },
};

export function editorCommands(): Commands {
  const onBoard: Commands = {
    ...boardCommands(BOARD),
    ...cameraCommands({ pan: (x, y) => pan({ x: -x, y: -y }), zoom, fit }),
  };
  if (gesture.value) return { ...onBoard, back: abandon };
  const tools = Object.keys(TOOLS) as Tool[];
  return {
    ...onBoard,
    ...Object.fromEntries(tools.map((tool) => [`tool-${tool}`, () => equip({ tool })])),
    remove: deleteSelected,
    back: () => select(null),
    'previous-terrain': () => turnPalette(-1),
    'next-terrain': () => turnPalette(1),
    'undo-edit': undo,
    'redo-edit': redo,
    duplicate: duplicateSelected,
    save,
  };
}
