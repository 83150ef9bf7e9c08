import type { SoldierId } from '../battle/state.ts';
import type { View } from '../battle/view.ts';

/** Whether one soldier's turn comes later in this round than another's. */
export function actsAfter({ order }: View, one: SoldierId, other: SoldierId): boolean {
  return order.indexOf(one) > order.indexOf(other);
}
