import { offeredActions } from '../../battle/check.ts';
import { actionLook } from '../hud/action-looks.ts';
import type { Session } from './session.ts';

const PAN_PIXELS = 80;
export const ZOOM_STEP = 1.25;

/** Every key but the actions' own, as the menu lists them. */
export const KEY_HELP: readonly (readonly [string, string])[] = [
  ['Click a square', 'Move there, or toward it'],
  ['Click an enemy', 'See the odds; click again to fire'],
  ['Enter', 'Confirm the action shown'],
  ['T, Shift T', 'Next or previous target'],
  ['Esc, right click', 'Back to moving; Esc again for this menu'],
  ['Z', 'Undo a move that rolled and revealed nothing'],
  ['Drag, arrows', 'Pan'],
  ['Wheel, + and −', 'Zoom'],
  ['F', 'Fit the map'],
  ['Space', 'Skip an animation'],
];

function commandsOf(
  { stage, orders, projector }: Session,
  shift: boolean,
): Record<string, () => void> {
  return {
    arrowleft: () => stage.pan(-PAN_PIXELS, 0),
    arrowright: () => stage.pan(PAN_PIXELS, 0),
    arrowup: () => stage.pan(0, -PAN_PIXELS),
    arrowdown: () => stage.pan(0, PAN_PIXELS),
    '+': () => stage.zoom(ZOOM_STEP),
    '=': () => stage.zoom(ZOOM_STEP),
    '-': () => stage.zoom(1 / ZOOM_STEP),
    f: stage.fit,
    t: () => orders.nextTarget(shift ? -1 : 1),
    z: orders.undo,
    enter: orders.confirm,
    ' ': projector.skip,
  };
}

/** Acts on a key, unless it belongs to the browser, a dialog, or a control reached by keyboard. */
export function handleKey(session: Session, event: KeyboardEvent, openMenu: () => void): void {
  const key = event.key.toLowerCase();
  const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
  const isPress =
    (key === 'enter' || key === ' ') && document.activeElement?.matches('button, summary');
  if (isBrowsers || isPress || document.querySelector('dialog[open]')) return;
  const { orders, skirmish } = session;
  const situation = orders.situation.value;
  const action =
    situation &&
    offeredActions(skirmish.ruleset, situation).find(
      (each) => actionLook(each).key.toLowerCase() === key,
    );
  const command =
    key === 'escape'
      ? () => orders.cancel() || openMenu()
      : action
        ? () => orders.choose(action)
        : commandsOf(session, event.shiftKey)[key];
  if (!command) return;
  event.preventDefault();
  // A key held down may pan, but must not give the next soldier's orders too.
  if (!event.repeat || key.startsWith('arrow')) command();
}
