import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import { onBoard } from '../../grid/board.ts';
import type { Intent } from '../../render/stage.ts';
import { effectUntil } from '../effect-until.ts';
import { device } from '../input/device.ts';
import { settings } from '../preferences.ts';
import { consequencesOf, overlayOf } from './overlay.ts';
import type { Session } from './session.ts';

/** Keeps the board's overlay and camera on what the player has in hand, until `ended`. */
export function markBoard(
  { skirmish: { ruleset }, stage, projector, orders, pointed, thoughts }: Session,
  intent: ReadonlySignal<Intent | undefined>,
  ended: AbortSignal,
): void {
  const { situation } = orders;
  effectUntil(ended, () => {
    const now = thoughts.past.value ? null : situation.value;
    const picked = orders.selection.value?.action ?? null;
    const isInSpace = pointed.value && !onBoard(projector.view.peek().board, pointed.value);
    const isWanted = now || thoughts.thought.value;
    const isShown = isWanted && (!isInSpace || picked?.aimedAt === 'square');
    const marks = now && overlayOf(ruleset, now, picked, orders.preview.value);
    // The board must not slide from under a mouse that is aiming.
    const isHovering = device.peek() === 'mouse' && orders.selection.value?.isPointed;
    stage.setOverlay({
      ...(isShown && pointed.value && { cursor: pointed.value }),
      ...marks,
      ...(marks && picked && !isHovering && { framed: consequencesOf(marks) }),
      intent: intent.value,
    });
  });
  effectUntil(ended, () => {
    const at = thoughts.past.value ? undefined : situation.value?.soldier.at;
    if (at) stage.reveal([at]);
  });
}

/** An order, a hint and a past decision each put the others away, until `ended`. */
export function keepOneInHand(
  { director, orders, hint, thoughts }: Session,
  ended: AbortSignal,
): void {
  const showsThinking = computed(() => settings.value.showsThinking);
  // Whatever the player does about the present brings the board back to it.
  effectUntil(ended, () => {
    const isBusy = director.phase.value.name === 'playing';
    if (isBusy || orders.selection.value || hint.isOpen.value) thoughts.release();
  });
  // A hint and an action of his own would both answer to Enter.
  effectUntil(ended, () => {
    if (orders.selection.value) untracked(hint.close);
  });
  effectUntil(ended, () => {
    if (!hint.isOpen.value && !thoughts.isHeld.value) return;
    untracked(() => {
      orders.cancel();
      orders.point(null);
    });
  });
  // A finger's last tap goes on pointing, and on a narrow screen its preview hides the panel.
  effectUntil(ended, () => {
    if (showsThinking.value) untracked(() => orders.point(null));
  });
}
