import type { JSX } from 'preact';
import { rulesetOf } from '../../../campaign/lookup.ts';
import { HUMAN } from '../../../match/skirmish.ts';
import { dateAndTime } from '../../../words/dates.ts';
import { exportCampaign } from '../../files/export-campaign.ts';
import { describeSeat } from '../../menus/describe.ts';
import { showCampaign, showMenu } from '../../navigation.ts';
import { notify } from '../../notice.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Press } from '../../parts/press.tsx';
import { SettingsForm } from '../../parts/settings-form.tsx';
import { campaignIn } from '../../storage/campaigns.ts';
import { type RestorePoint, restorePoints } from '../../storage/restore-points.ts';
import { storeTrouble } from '../../storage/store.ts';
import { useListing } from '../../storage/use-listing.ts';
import type { Helm } from '../helm.ts';

interface Props {
  readonly helm: Helm;
  readonly onClose: () => void;
}

function RestorePoints({ helm, onClose }: Props): JSX.Element {
  const { items, trouble } = useListing(() => restorePoints(helm.id.value));
  const goBack = (point: RestorePoint): void => {
    onClose();
    try {
      void helm.restore(campaignIn(point));
    } catch (error) {
      notify({ text: `That restore point cannot be opened: ${storeTrouble(error)}.` });
    }
  };
  return (
    <section class="stack tight" aria-label="Restore points">
      <h3>Restore points</h3>
      <p class="dim small">
        {trouble.value
          ? `None can be kept, as ${trouble.value}.`
          : 'Going back keeps the present as another. The same orders give the same dice.'}
      </p>
      <ul class="save-list">
        {items.value?.map((point, place) => (
          <li key={place} class="decision">
            <p>
              Day {point.day}: {point.name}
              <br />
              <span class="dim small">{dateAndTime(point.savedAt)}</span>
            </p>
            <Press name="Go back" look="small" act={() => goBack(point)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CampaignMenu({ helm, onClose }: Props): JSX.Element {
  const { campaign } = helm.saved();
  const { ship, seed, opponent, isSingleSave } = campaign;
  const terms = [
    ship,
    rulesetOf(campaign).name,
    describeSeat([HUMAN, opponent], 1),
    `seed ${seed}`,
  ];
  return (
    <Dialog title={terms.join(' · ')} wide onClose={onClose}>
      <div class="row">
        <Press name="Export the campaign" act={() => exportCampaign(helm.saved())} />
        <Press name="Campaigns" act={() => showCampaign()} />
        <Press name="Title screen" act={() => showMenu({ name: 'title' })} />
      </div>
      <div class="two-columns ruled">
        {isSingleSave ? (
          <p class="dim">
            This campaign has a single save, which is written after every order. There is no going
            back.
          </p>
        ) : (
          <RestorePoints helm={helm} onClose={onClose} />
        )}
        <SettingsForm />
      </div>
    </Dialog>
  );
}
