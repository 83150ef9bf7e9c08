import type { JSX } from 'preact';
import { planOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import { device } from '../input/device.ts';

/** Drops the action in hand and, since a finger cannot move away, the square that it tapped. */
export function cancelOrder({ orders, point }: Session): void {
  orders.cancel();
  if (device.value === 'touch') point(null);
}

/** The answers to a move that a finger has previewed. */
export function TapControls({ session }: { readonly session: Session }): JSX.Element {
  const { preview, confirm } = session.orders;
  return (
    <footer class="row confirm">
      <button type="button" class="button small" onClick={() => cancelOrder(session)}>
        Cancel
      </button>
      <button
        type="button"
        class="button small primary"
        disabled={!planOf(preview.value)}
        onClick={confirm}
      >
        Confirm
      </button>
    </footer>
  );
}
