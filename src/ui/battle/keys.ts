import { offeredActions } from '../../battle/check.ts';
import type { Stage } from '../../render/stage.ts';
import { actionLook } from '../hud/action-looks.ts';
import type { Replay } from './replay.ts';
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

export const REPLAY_KEY_HELP: readonly (readonly [string, string])[] = [
  ['Space', 'Play or pause'],
  ['Comma, full stop', 'Step back or on'],
  ['Home, End', 'The start or the end'],
  ...KEY_HELP.slice(-4, -1),
];

type Commands = Readonly<Record<string, () => unknown>>;

function cameraCommands(stage: Stage): Commands {
  return {
    arrowleft: () => stage.pan(-PAN_PIXELS, 0),
    arrowright: () => stage.pan(PAN_PIXELS, 0),
    arrowup: () => stage.pan(0, -PAN_PIXELS),
    arrowdown: () => stage.pan(0, PAN_PIXELS),
    '+': () => stage.zoom(ZOOM_STEP),
    '=': () => stage.zoom(ZOOM_STEP),
    '-': () => stage.zoom(1 / ZOOM_STEP),
    f: stage.fit,
  };
}

/** Acts on a key, unless it belongs to the browser, a dialog, or a control reached by keyboard. */
function obey(commands: Commands, event: KeyboardEvent, repeating: RegExp): void {
  const key = event.key.toLowerCase();
  const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
  const isPress =
    (key === 'enter' || key === ' ') && document.activeElement?.matches('button, summary');
  const isChoice =
    key.startsWith('arrow') && document.activeElement?.matches('[type=range], [type=radio]');
  const command = commands[key];
  if (!command || isBrowsers || isPress || isChoice || document.querySelector('dialog[open]'))
    return;
  event.preventDefault();
  // A key held down may pan, but must not give the next soldier's orders too.
  if (!event.repeat || repeating.test(key)) command();
}

export function handleKey(session: Session, event: KeyboardEvent, openMenu: () => void): void {
  const { orders, skirmish, stage, projector } = session;
  const situation = orders.situation.value;
  const actions = situation ? offeredActions(skirmish.ruleset, situation) : [];
  const commands: Commands = {
    ...cameraCommands(stage),
    t: () => orders.nextTarget(event.shiftKey ? -1 : 1),
    z: orders.undo,
    enter: orders.confirm,
    ' ': projector.skip,
    escape: () => orders.cancel() || openMenu(),
    // Of two actions with one key, the earlier on the bar takes it.
    ...Object.fromEntries(
      actions
        .toReversed()
        .map((each) => [actionLook(each).key.toLowerCase(), () => orders.choose(each)]),
    ),
  };
  obey(commands, event, /^arrow/);
}

export function handleReplayKey(replay: Replay, event: KeyboardEvent, openMenu: () => void): void {
  const commands: Commands = {
    ...cameraCommands(replay.stage),
    ' ': replay.togglePlaying,
    ',': replay.stepBack,
    '.': replay.stepOn,
    home: () => replay.seek(0),
    end: () => replay.seek(replay.length),
    escape: openMenu,
  };
  obey(commands, event, /^arrow|[,.]/);
}
