import { computed, untracked } from '@preact/signals';
import { same } from '../../grid/square.ts';
import { effectUntil } from '../effect-until.ts';
import { goTo } from '../input/cursor.ts';
import { device, isSteered } from '../input/device.ts';
import { aimOf } from './preview.ts';
import type { Session } from './session.ts';

/** Keeps the pointed square in step with the battle, where no mouse does. It lasts until `ended`. */
export function followCursor(session: Session, ended: AbortSignal): void {
  const { orders, pointed } = session;
  const suggested = computed(() => {
    const chosen = orders.selection.value;
    return chosen && !chosen.isPointed ? chosen : null;
  });
  effectUntil(ended, () => {
    const at = orders.situation.value?.soldier.at;
    if (at && isSteered.value) untracked(() => goTo(session, at));
  });
  // Where a finger last was must not count as the first tap of the next order.
  effectUntil(ended, () => {
    if (orders.situation.value && device.peek() === 'touch') untracked(() => session.point(null));
  });
  // The cursor goes to a target that the game has chosen, and is moved on from there.
  effectUntil(ended, () => {
    const chosen = suggested.value;
    if (!chosen || !isSteered.value || chosen.action.aimedAt === 'self') return;
    const square = chosen.order ? aimOf(chosen.situation, chosen.order) : pointed.peek();
    if (square && !same(square, chosen.situation.soldier.at))
      untracked(() => goTo(session, square));
  });
}
