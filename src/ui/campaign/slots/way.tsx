import type { JSX } from 'preact';
import { campaignSlots } from '../../storage/campaign-list.ts';
import { useListing } from '../../storage/use-listing.ts';
import { campaignLink } from '../address.ts';

/** The title screen's way into the latest campaign, or to a first one. */
export function CampaignWay(): JSX.Element {
  const latest = useListing(campaignSlots).items.value?.find((slot) => 'about' in slot);
  return (
    <a class="way major" href={campaignLink(latest?.id)}>
      <b>Campaign</b>
      <span style={{ overflowWrap: 'anywhere' }}>
        {latest
          ? `Continue: ${latest.about.ship}, day ${latest.about.day}`
          : 'One ship, one crew, hard contracts'}
      </span>
    </a>
  );
}
