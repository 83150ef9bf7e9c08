import type { Order } from '../../../campaign/order.ts';
import type { Campaign } from '../../../campaign/state.ts';

/** What every part of the ship works from. */
export interface Desk {
  readonly campaign: Campaign;
  /** What follows the part's own name, such as the id of a hand. */
  readonly detail: string;
  onOrder(order: Order): void;
  /** Shows another part of the ship, such as `tasks`, or `crew-3` for one hand. */
  turnTo(part: string): void;
}
