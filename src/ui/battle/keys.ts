import { offeredActions } from '../../battle/check.ts';
import type { SoldierId } from '../../battle/state.ts';
import { toggleThinking, toggleThreats } from '../counsel/switches.ts';
import type { Thoughts } from '../counsel/thoughts.ts';
import { actionLook } from '../hud/action-looks.ts';
import { cursorCommands, type Pointable } from '../input/cursor.ts';
import { device, isSteered } from '../input/device.ts';
import type { Commands } from '../input/layers.ts';
import { openInLab } from '../lab/lab-link.tsx';
import { playbackCommands } from './playback-keys.ts';
import { planOf, soldiersAt } from './preview.ts';
import type { Replay } from './replay.ts';
import type { Session } from './session.ts';

/** Opens the menu, or a soldier's sheet. */
type Open = (page: 'menu' | SoldierId) => void;

function thinkingCommands(thoughts: Thoughts): Commands {
  return {
    thinking: () => toggleThinking(thoughts),
    'earlier-decision': () => thoughts.step(-1),
    'later-decision': () => thoughts.step(1),
  };
}

function pageCommands(
  { projector, pointed }: Pointable,
  open: Open,
  drop: () => boolean,
): Commands {
  return {
    menu: () => open('menu'),
    // A gamepad has a button for the menu, and B is pressed once too often.
    back: () => drop() || device.value === 'pad' || open('menu'),
    sheet() {
      const view = projector.view.value;
      const id = (pointed.value && soldiersAt(view, pointed.value)[0]?.id) ?? view.turn?.soldier;
      if (id !== undefined) open(id);
    },
  };
}

/** Drops whatever the player has in hand. False when there was nothing. */
export function backOut({ thoughts, hint, orders }: Session): boolean {
  return thoughts.release() || hint.close() || orders.cancel();
}

function confirm({ hint, orders, pointed, thoughts }: Session): void {
  const square = isSteered.value && !orders.selection.value && pointed.value;
  if (hint.isOpen.value) hint.follow();
  else if (!square) orders.confirm();
  else if (!thoughts.release()) orders.pick(square, 'cursor');
}

function orderCommands(session: Session): Commands {
  const { orders, skirmish } = session;
  const situation = orders.situation.value;
  if (!situation) return {};
  return {
    confirm: () => confirm(session),
    'next-target': () => orders.nextTarget(1),
    'previous-target': () => orders.nextTarget(-1),
    'next-action': () => orders.nextAction(1),
    'previous-action': () => orders.nextAction(-1),
    lab: () => openInLab(planOf(orders.preview.value)),
    // Of two actions with one control, the earlier on the bar takes it.
    ...Object.fromEntries(
      offeredActions(skirmish.ruleset, situation)
        .toReversed()
        .map((each) => [actionLook(each).control, () => orders.choose(each)]),
    ),
  };
}

export function battleCommands(session: Session, open: Open): Commands {
  const { orders, projector, hint, thoughts } = session;
  // He may push off, or fire, toward the space round the map.
  const margin = orders.selection.value?.action.aimedAt === 'square' ? 1 : 0;
  return {
    ...cursorCommands(session, margin),
    ...pageCommands(session, open, () => backOut(session)),
    ...(session.isAdvised && {
      ...thinkingCommands(thoughts),
      hint: hint.toggle,
      threats: toggleThreats,
    }),
    ...orderCommands(session),
    undo: orders.undo,
    skip: projector.skip,
  };
}

export function replayCommands(replay: Replay, open: Open): Commands {
  return {
    ...cursorCommands(replay),
    ...pageCommands(replay, open, replay.thoughts.release),
    ...thinkingCommands(replay.thoughts),
    ...playbackCommands(replay),
  };
}
