import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TALE } from '../../../campaign/tale/index.ts';
import { RULESETS } from '../../../rulesets/index.ts';
import { dateAndTime } from '../../../words/dates.ts';
import { download } from '../../files/download.ts';
import { exportCampaignText } from '../../files/export-campaign.ts';
import { OpenButton } from '../../files/open-button.tsx';
import { Frame } from '../../menus/frame.tsx';
import { showCampaign, showMenu } from '../../navigation.ts';
import { DeleteDialog } from '../../parts/delete-dialog.tsx';
import { Badge } from '../../parts/marks.tsx';
import { Press } from '../../parts/press.tsx';
import {
  type CampaignSlot,
  campaignSlots,
  type StoredCampaign,
} from '../../storage/campaign-list.ts';
import { campaignIn, forgetCampaign, keepCampaign } from '../../storage/campaigns.ts';
import { copyPoints, forgetPoints } from '../../storage/restore-points.ts';
import { freshId } from '../../storage/store.ts';
import { useListing } from '../../storage/use-listing.ts';
import { HOME_SKY } from '../sky.ts';
import { ShipArt } from '../story/ship-art.tsx';
import { CharterForm } from './charter-form.tsx';

function nameOf(slot: CampaignSlot): string {
  return 'about' in slot ? slot.about.ship : 'A campaign that cannot be read';
}

async function copy(slot: StoredCampaign): Promise<void> {
  const id = freshId();
  await keepCampaign({ id, stamp: null, saved: campaignIn(slot) });
  await copyPoints(slot.id, id);
}

async function forget({ id }: CampaignSlot): Promise<void> {
  await forgetCampaign(id);
  await forgetPoints(id);
}

interface RowProps {
  readonly slot: CampaignSlot;
  readonly onCopy: (slot: StoredCampaign) => void;
  readonly onDelete: () => void;
}

function Row({ slot, onCopy, onDelete }: RowProps): JSX.Element {
  const remove = <Press name="Delete" look="small" act={onDelete} />;
  if ('cause' in slot)
    return (
      <li class="spread">
        <div>
          <h3>{nameOf(slot)}</h3>
          <p class="problem small">It is left as it is, since {slot.cause}.</p>
        </div>
        <div class="row">
          <Press name="Export" look="small" act={() => download('campaign.json', slot.text)} />
          {remove}
        </div>
      </li>
    );
  const { ship, day, ruleset, progress, isSingleSave } = slot.about;
  const rules = RULESETS.find(({ id }) => id === ruleset)?.name ?? ruleset;
  return (
    <li class="spread">
      <div>
        <h3 class="row">
          {ship} {isSingleSave && <Badge text="Single save" tone="suppression" />}
        </h3>
        <p>{progress}</p>
        <p class="dim small">
          Day {day} · {rules} · {dateAndTime(slot.savedAt)}
        </p>
      </div>
      <div class="row">
        <Press name="Continue" look="primary small" act={() => showCampaign(slot.id)} />
        {!isSingleSave && <Press name="Copy" look="small" act={() => onCopy(slot)} />}
        <Press name="Export" look="small" act={() => exportCampaignText(ship, day, slot.text)} />
        {remove}
      </div>
    </li>
  );
}

export function SlotsScreen({ problem }: { readonly problem: string | null }): JSX.Element {
  const { items, trouble, after } = useListing(campaignSlots);
  const doomed = useSignal<CampaignSlot | null>(null);
  const ask = (slot: CampaignSlot | null) => (): void => {
    doomed.value = slot;
  };
  const [slots, asked] = [items.value ?? [], doomed.value];
  const blocked =
    trouble.value &&
    `Nothing can be kept here, as ${trouble.value}. A campaign can still be played, exported from its menu, and imported.`;
  return (
    <Frame name="campaign slots" {...HOME_SKY}>
      <div class="sheet-of-menu">
        <header class="masthead">
          <div>
            <p class="eyebrow">The campaign</p>
            <h1>{TALE.name}</h1>
          </div>
          <ShipArt drive="sound" isUnderWay />
        </header>
        {(blocked || problem) && (
          <p class="panel problem" role="alert">
            {blocked || problem}
          </p>
        )}
        {slots.length > 0 && (
          <section class="panel stack tight" aria-label="Your campaigns">
            <h2>Your campaigns</h2>
            <ul class="save-list">
              {slots.map((slot) => (
                <Row
                  key={slot.id}
                  slot={slot}
                  onCopy={(stored) => after(copy(stored), 'Not copied')}
                  onDelete={ask(slot)}
                />
              ))}
            </ul>
          </section>
        )}
        {items.value && <CharterForm />}
        <footer class="spread">
          <Press name="Title screen" act={() => showMenu({ name: 'title' })} />
          <OpenButton>Import a campaign</OpenButton>
        </footer>
      </div>
      {asked && (
        <DeleteDialog
          kind="campaign"
          loss={`“${nameOf(asked)}” and its restore points`}
          onDelete={() => after(forget(asked), 'Not deleted')}
          onClose={ask(null)}
        />
      )}
    </Frame>
  );
}
