import { offeredActions } from '../../battle/check.ts';
import type { Stage } from '../../render/stage.ts';
import { COUNSEL_KEYS, toggleThinking, toggleThreats } from '../counsel/switches.ts';
import type { Thoughts } from '../counsel/thoughts.ts';
import { actionLook } from '../hud/action-looks.ts';
import type { Playback } from '../hud/replay-bar.tsx';
import { openInLab } from '../lab/lab-link.tsx';
import { planOf } from './preview.ts';
import type { Replay } from './replay.ts';
import type { Session } from './session.ts';

const PAN_PIXELS = 80;
export const ZOOM_STEP = 1.25;

type KeyHelp = readonly (readonly [string, string])[];

const CAMERA_HELP: KeyHelp = [
  ['Drag, arrows', 'Pan'],
  ['Wheel, + and −', 'Zoom'],
  ['F', 'Fit the map'],
];

const THINKING_HELP: KeyHelp = [
  [COUNSEL_KEYS.thinking, 'Show the AI’s thinking'],
  ['< and >', 'Its earlier or later decision'],
];

const ORDERS_HELP: KeyHelp = [
  ['Click a square', 'Move there, or toward it'],
  ['Click an enemy', 'See the odds; click again to fire'],
  ['Enter', 'Confirm the action shown'],
  ['T, Shift T', 'Next or previous target'],
  ['Esc, right click', 'Back to moving; Esc again for this menu'],
  ['/', 'Open the previewed roll in the lab'],
  ['Z', 'Undo a move that rolled and revealed nothing'],
];

const WATCHING_HELP: KeyHelp = [...CAMERA_HELP, ['Space', 'Skip an animation']];

/** Every key but the actions' own, as the menu lists them. */
export const KEY_HELP: KeyHelp = [
  ...ORDERS_HELP,
  [COUNSEL_KEYS.hint, 'Ask for a hint; Enter carries it out'],
  [COUNSEL_KEYS.threats, 'Show the threats to each square'],
  ...THINKING_HELP,
  ...WATCHING_HELP,
];

export const UNADVISED_KEY_HELP: KeyHelp = [...ORDERS_HELP, ...WATCHING_HELP];

export const PLAYBACK_KEY_HELP: KeyHelp = [
  ['Space', 'Play or pause'],
  ['Comma, full stop', 'Step back or on'],
  ['Home, End', 'The start or the end'],
];

export const REPLAY_KEY_HELP: KeyHelp = [...PLAYBACK_KEY_HELP, ...THINKING_HELP, ...CAMERA_HELP];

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

function thinkingCommands(thoughts: Thoughts): Commands {
  return {
    [COUNSEL_KEYS.thinking]: () => toggleThinking(thoughts),
    '<': () => thoughts.step(-1),
    '>': () => thoughts.step(1),
  };
}

/** Drops whatever the player has in hand. False when there was nothing. */
export function backOut({ thoughts, hint, orders }: Session): boolean {
  return thoughts.release() || hint.close() || orders.cancel();
}

/** Acts on a key, unless it belongs to the browser, a dialog, or a control reached by keyboard. */
export function obey(commands: Commands, event: KeyboardEvent, repeating?: RegExp): void {
  const key = event.key.toLowerCase();
  const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
  const isPress =
    (key === 'enter' || key === ' ') && document.activeElement?.matches('button, summary, a');
  const isChoice =
    key.startsWith('arrow') && document.activeElement?.matches('[type=range], [type=radio]');
  const command = commands[key];
  if (!command || isBrowsers || isPress || isChoice || document.querySelector('dialog[open]'))
    return;
  event.preventDefault();
  // A key held down may pan, but must not give the next soldier's orders too.
  if (!event.repeat || repeating?.test(key)) command();
}

export function handleKey(session: Session, event: KeyboardEvent, openMenu: () => void): void {
  const { orders, skirmish, stage, projector, hint, thoughts } = session;
  const situation = orders.situation.value;
  const actions = situation ? offeredActions(skirmish.ruleset, situation) : [];
  const commands: Commands = {
    ...cameraCommands(stage),
    ...(session.isAdvised && {
      ...thinkingCommands(thoughts),
      [COUNSEL_KEYS.hint]: hint.toggle,
      [COUNSEL_KEYS.threats]: toggleThreats,
    }),
    t: () => orders.nextTarget(event.shiftKey ? -1 : 1),
    z: orders.undo,
    '/': () => openInLab(planOf(orders.preview.value)),
    enter: () => (hint.isOpen.value ? hint.follow() : orders.confirm()),
    ' ': projector.skip,
    escape: () => backOut(session) || openMenu(),
    // Of two actions with one key, the earlier on the bar takes it.
    ...Object.fromEntries(
      actions
        .toReversed()
        .map((each) => [actionLook(each).key.toLowerCase(), () => orders.choose(each)]),
    ),
  };
  obey(commands, event, /^arrow|[<>]/);
}

export function playbackCommands(replay: Playback): Commands {
  return {
    ' ': replay.togglePlaying,
    ',': replay.stepBack,
    '.': replay.stepOn,
    home: () => replay.seek(0),
    end: () => replay.seek(replay.length),
  };
}

export function handleReplayKey(replay: Replay, event: KeyboardEvent, openMenu: () => void): void {
  const commands: Commands = {
    ...cameraCommands(replay.stage),
    ...thinkingCommands(replay.thoughts),
    ...playbackCommands(replay),
    escape: () => replay.thoughts.release() || openMenu(),
  };
  obey(commands, event, /^arrow|[,.<>]/);
}
