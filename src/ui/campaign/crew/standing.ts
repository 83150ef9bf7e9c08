import { whyNot } from '../../../campaign/act.ts';
import { advancesFor } from '../../../campaign/experience.ts';
import type { Hand } from '../../../campaign/hand.ts';
import { rulesetOf } from '../../../campaign/lookup.ts';
import type { Campaign } from '../../../campaign/state.ts';

export function canAdvance(campaign: Campaign, hand: Hand): boolean {
  return advancesFor(hand, rulesetOf(campaign)).some(
    ({ ability, whyNot: reason }) =>
      !reason && !whyNot(campaign, { type: 'advance', hand: hand.id, ability }),
  );
}
