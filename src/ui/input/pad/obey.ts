import type { Vector } from '../../../grid/square.ts';
import { BOARD, focusedControl, leavePanels, reachable, topDialog } from '../focus.ts';
import { openHelp } from '../help/open.ts';
import { landing } from '../landing.ts';
import { commandsNow, scopeNow } from '../layers.ts';
import { leaveMenu } from '../menu-keys.ts';
import { focusOn, roam, scrollRound } from '../roaming.ts';
import { DIRECTIONS } from '../steering.ts';
import { BOARDS, type PadButton } from '../table/control.ts';
import { CONTROLS, type ControlId, controlsOn } from '../table/index.ts';
import { adjust, isAdjustable } from './fields.ts';
import type { Press } from './presses.ts';

/** What the d-pad moves: the grid cursor, the focus, or the value of the field that has it. */
export type Mode = 'board' | 'panels' | 'dialog' | 'menu' | 'field';

const WAYS: Partial<Record<PadButton, Vector>> = {
  Up: DIRECTIONS.up,
  Down: DIRECTIONS.down,
  Left: DIRECTIONS.left,
  Right: DIRECTIONS.right,
};

export function modeNow(): Mode {
  const control = focusedControl();
  if (control?.hasAttribute('data-adjusting')) return 'field';
  if (topDialog()) return 'dialog';
  if (!BOARDS.includes(scopeNow())) return 'menu';
  return control ? 'panels' : 'board';
}

/** The screen's controls that have a button, and can be used just now. */
export function offeredControls(): ControlId[] {
  const commands = commandsNow();
  return controlsOn(scopeNow()).filter((id) => CONTROLS[id].pad && commands[id]);
}

function command({ button, isRepeat }: Press): void {
  const id = offeredControls().find((each) => CONTROLS[each].pad === button);
  if (id && (!isRepeat || CONTROLS[id].repeats)) commandsNow()[id]?.(1);
  else if (button === 'Start' && !isRepeat) openHelp();
}

function enterPanels(): void {
  const controls = reachable().filter((each) => !each.matches(BOARD));
  const start =
    controls.find((each) => each.matches('.preview input, .answers *, .coach .primary')) ??
    controls.find((each) => each.matches('.action-bar *')) ??
    landing(controls);
  if (start) focusOn(start);
}

function press(control: HTMLElement): void {
  if (isAdjustable(control)) {
    control.toggleAttribute('data-adjusting');
    control.addEventListener('blur', () => control.removeAttribute('data-adjusting'), {
      once: true,
    });
    return;
  }
  control.click();
  // An action that has been chosen is aimed on the board.
  if (modeNow() === 'panels' && control.matches('.action-bar *, .chips *, .editor-pick'))
    leavePanels();
}

function goBack(mode: Mode): void {
  if (mode === 'dialog') topDialog()?.close();
  else if (mode === 'panels') leavePanels();
  else leaveMenu();
}

function workField(field: HTMLElement, { button, isRepeat }: Press): void {
  const way = WAYS[button];
  if (way && isAdjustable(field)) {
    // Down is on to the next of a list, but less of a number.
    const step = way.x || (field instanceof HTMLSelectElement ? way.y : -way.y);
    adjust(field, step > 0 ? 1 : -1);
  } else if (!isRepeat) field.removeAttribute('data-adjusting');
}

function workPanels(mode: Mode, pressed: Press): void {
  const { button, isRepeat } = pressed;
  const control = focusedControl();
  const way = WAYS[button];
  if (way && control) roam(control, way);
  else if (way) enterPanels();
  else if (isRepeat) return;
  else if (button === 'A' && control) press(control);
  else if (button === 'B' || (button === 'Start' && mode === 'dialog')) goBack(mode);
  else if (mode !== 'dialog') command(pressed);
}

export function obeyPress(pressed: Press): void {
  const mode = modeNow();
  const control = focusedControl();
  const isSwitch = pressed.button === 'View' && !pressed.isRepeat;
  if (mode === 'field' && control) workField(control, pressed);
  else if (isSwitch && mode === 'board') enterPanels();
  else if (isSwitch && mode === 'panels') leavePanels();
  else if (mode === 'board') command(pressed);
  else workPanels(mode, pressed);
}

/** The right stick pans the board, and scrolls anything else. */
export function obeyTilt({ x, y }: Vector): void {
  if (modeNow() !== 'board') {
    scrollRound(focusedControl() ?? topDialog() ?? document.querySelector('main'), { x, y });
    return;
  }
  const commands = commandsNow();
  commands['pan-right']?.(x);
  commands['pan-down']?.(y);
}
