import { treatmentsOffered } from '../../../campaign/act.ts';
import { whyAbsent } from '../../../campaign/duty.ts';
import type { Hand } from '../../../campaign/hand.ts';
import { isDead } from '../../../campaign/health/health.ts';
import { openTasks } from '../../../campaign/openings.ts';
import type { Campaign } from '../../../campaign/state.ts';
import { listed } from '../../../words/phrases.ts';

function regretFor(campaign: Campaign, hand: Hand): string | null {
  const { name } = hand.character;
  if (whyAbsent(campaign, hand))
    return openTasks(campaign).includes('search')
      ? `${name} is adrift, and a search could still find him. Departing loses him for good.`
      : `${name} is adrift and beyond any search. Departing loses him for good.`;
  const treatments = listed(
    treatmentsOffered(campaign, hand).map((each) => each.name.toLowerCase()),
  );
  if (isDead(hand))
    return treatments
      ? `${name} could still be revived in the sickbay. Departing buries him.`
      : `${name} is dead. Departing buries him.`;
  return treatments ? `${name} is still waiting for ${treatments}.` : null;
}

/** What departing now would leave undone, a sentence for each hand. */
export function regretsOf(campaign: Campaign): string[] {
  return campaign.crew.flatMap((hand) => regretFor(campaign, hand) ?? []);
}
