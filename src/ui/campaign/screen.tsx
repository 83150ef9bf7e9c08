import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { SavedCampaign } from '../../match/save/campaign.ts';
import { readdress } from '../navigation.ts';
import { openPage } from '../pages/open-page.ts';
import type { Place } from '../routes.ts';
import { type Held, loadCampaign } from '../storage/campaigns.ts';
import { storeTrouble } from '../storage/store.ts';
import { Aboard } from './aboard/aboard.tsx';
import { campaignLink, PROLOGUE } from './address.ts';
import { CampaignFight } from './fight.tsx';
import { fightIn } from './fights.ts';
import { createHelm } from './helm.ts';
import { SlotsScreen } from './slots/slots.tsx';
import { Prologue } from './story/prologue.tsx';
import './campaign.css';

let sittings = 0;

function Playing({ held, place }: { readonly held: Held; readonly place: Place }): JSX.Element {
  const helm = useMemo(() => createHelm(held), []);
  const part = useSignal(place.query.get('part') ?? '');
  useSignalEffect(() => {
    if (openPage.value === null) readdress(campaignLink(helm.id.value, part.value));
  });
  const shown = helm.shown.value;
  // A fight that is begun again, or taken up from another tab, needs a new screen.
  const [fight, sitting] = useMemo(() => [fightIn(shown), ++sittings] as const, [shown]);
  if (fight) return <CampaignFight key={sitting} helm={helm} fight={fight} />;
  if (part.value === PROLOGUE) return <Prologue campaign={shown.campaign} part={part} />;
  return <Aboard helm={helm} part={part} />;
}

interface Props {
  readonly place: Place;
  /** A campaign that has just been started or imported, and is in no slot yet. */
  readonly fresh?: SavedCampaign;
}

/** The slots, or the campaign in one of them. */
export function CampaignScreen({ place, fresh }: Props): JSX.Element | null {
  const { id } = place;
  const held = useSignal<Held | null>(fresh ? { id, stamp: null, saved: fresh } : null);
  const problem = useSignal<string | null>(null);
  useEffect(() => {
    if (id === '' || fresh) return;
    loadCampaign(id).then(
      (loaded) => {
        held.value = loaded;
      },
      (error: unknown) => {
        problem.value = `That campaign cannot be opened: ${storeTrouble(error)}.`;
        readdress(campaignLink());
      },
    );
  }, []);
  if (id === '' || problem.value) return <SlotsScreen problem={problem.value} />;
  return held.value && <Playing held={held.value} place={place} />;
}
