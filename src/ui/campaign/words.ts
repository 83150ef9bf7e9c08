import type { Hand } from '../../campaign/hand.ts';
import { endingOf, missionOf, portOf } from '../../campaign/lookup.ts';
import type { Outcome } from '../../campaign/mission.ts';
import type { Campaign, Drive } from '../../campaign/state.ts';
import { counted, dollars } from '../../words/amounts.ts';
import { listed } from '../../words/phrases.ts';

export const OUTCOME_TONES = { won: 'good', lost: 'severe', lapsed: 'neutral' } as const;

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  won: 'Won',
  lost: 'Lost',
  lapsed: 'Lapsed',
};

export const DRIVE_NAMES: Readonly<Record<Drive, string>> = {
  sound: 'Sound',
  worn: 'Worn',
  failing: 'Failing',
};

/** An account, which may be in debt. */
export function balance(amount: number): string {
  return amount < 0 ? `−${dollars(-amount)}` : dollars(amount);
}

/** What came into an account, or left it. */
export function signedDollars(amount: number): string {
  return amount > 0 ? `+${dollars(amount)}` : balance(amount);
}

function placeOf(mission: string): string {
  return missionOf(mission).place.replace(/^(The|An?) /, (article) => article.toLowerCase());
}

/** Where the crew is, as a heading. */
export function whereabouts(campaign: Campaign): string {
  const { stage } = campaign;
  switch (stage.name) {
    case 'port':
      return `In port at ${portOf(campaign)}`;
    case 'station':
      return `Standing off ${placeOf(stage.mission)}`;
    case 'approach':
      return `Approaching ${placeOf(stage.mission)}`;
    case 'boarding':
      return `Boarding ${placeOf(stage.mission)}`;
    case 'debrief':
      return `Debrief: ${missionOf(stage.mission).name}`;
    case 'ended':
      return `Ended: ${endingOf(stage.ending).name}`;
  }
}

export function describeProgress(campaign: Campaign): string {
  const { past } = campaign;
  const won = past.filter(({ outcome }) => outcome === 'won').length;
  const record = past.length > 0 ? ` · ${won} of ${counted(past.length, 'contract')} won` : '';
  return whereabouts(campaign) + record;
}

export function describeService({ service: { joined, missions, wounds } }: Hand): string {
  return `Signed on day ${joined} · ${counted(missions, 'boarding')} · ${counted(wounds, 'wound')} dealt`;
}

export function namesOf(hands: readonly Hand[]): string {
  return listed(hands.map(({ character }) => character.name));
}
