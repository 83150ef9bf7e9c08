import { type Refusal, refuse } from '../../battle/command.ts';
import type { Orders } from './events.ts';
import { type Craft, hasFault } from './state.ts';
import { THROTTLE_IDS } from './tables.ts';

type Flying = Pick<Orders, 'speed' | 'burns'>;

export function ordersRefusal(craft: Craft, { speed, burns }: Flying): Refusal | null {
  if (hasFault(craft, 'engine') && (burns || speed === 'fast'))
    return refuse('jammed', 'A critical hit has put the engine out (U30).');
  return burns && craft.fuel === 0 ? refuse('spent', 'The afterburner fuel is spent.') : null;
}

/** Every speed that he can order, from the least to the most. */
export function flightsOf(craft: Craft): Flying[] {
  return [false, true]
    .flatMap((burns) => THROTTLE_IDS.map((speed) => ({ speed, burns })))
    .filter((flight) => !ordersRefusal(craft, flight));
}
