import type { Hand } from './hand.ts';
import { isDead, isFit } from './health/health.ts';
import type { Campaign } from './state.ts';

function isAdrift({ stage }: Campaign, { id }: Hand): boolean {
  return stage.name === 'debrief' && stage.adrift.includes(id);
}

/** The crew, less any who are adrift. */
export function aboard(campaign: Campaign): Hand[] {
  return campaign.crew.filter((hand) => !isAdrift(campaign, hand));
}

/** Why nothing can be done for him, or null. */
export function whyAbsent(campaign: Campaign, hand: Hand): string | null {
  return isAdrift(campaign, hand) ? `${hand.character.name} is adrift.` : null;
}

/** Why he can do no work, or null. */
export function whyIdle(campaign: Campaign, hand: Hand): string | null {
  if (isFit(hand)) return whyAbsent(campaign, hand);
  return `${hand.character.name} is ${isDead(hand) ? 'dead' : 'in a coma'}.`;
}
