import type { Grip } from '../../render/stage.ts';
import { planOf } from '../battle/preview.ts';
import { boardCommands, type KeyedBoard } from '../editor/grip.ts';
import type { Commands } from '../input/layers.ts';
import { cameraCommands } from '../input/steering.ts';
import { overlayControl } from '../input/table/index.ts';
import { openInLab } from '../lab/lab-link.tsx';
import { click, equip, grab, look, selectNext, toggleHold } from './hand.ts';
import { LENSES } from './lenses/index.ts';
import { held, point, pointed, reading } from './looking.ts';
import { stage } from './staging.ts';
import { change, message, passRound, playing, present, preview, redo, undo } from './state.ts';
import { dismissed } from './table/edits.ts';

let grip: Grip | null = null;

export function release(): void {
  grip?.release();
  grip = null;
}

function backOut(): void {
  held.value = null;
  preview.value = null;
  playing.value = null;
  message.value = null;
}

/** Escape or Undo ends a drag by dropping its preview. */
function isHeld(): boolean {
  return grip !== null && preview.value !== null;
}

const BOARD: KeyedBoard = {
  size: () => present.value.battle.board,
  cursor: () => pointed.value ?? present.value.battle.soldiers[present.value.selected]?.at ?? null,
  goTo(square) {
    point(square);
    stage.value?.reveal([square]);
  },
  grab(square) {
    if (!isHeld()) grip = grab(square);
  },
  dragTo: (square) => grip?.dragTo(square),
  release,
  isHeld,
  click: (square) => click(square, 'mouse'),
};

export function sandboxCommands(): Commands {
  return {
    ...boardCommands(BOARD),
    ...(stage.value && cameraCommands(stage.value)),
    ...Object.fromEntries(LENSES.map((each, place) => [overlayControl(place), () => look(each)])),
    undo,
    redo,
    'select-next': () => selectNext(1),
    'select-previous': () => selectNext(-1),
    'tool-select': () => equip({ tool: 'select' }),
    'tool-brush': () => equip({ tool: 'brush' }),
    'tool-soldier': () => equip({ tool: 'soldier' }),
    'hold-aim': toggleHold,
    lab: () => openInLab(planOf(reading.value.preview ?? null)),
    'next-round': passRound,
    remove: () => change(dismissed),
    back: backOut,
  };
}
