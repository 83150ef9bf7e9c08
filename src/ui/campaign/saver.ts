import type { SavedCampaign } from '../../match/save/campaign.ts';
import { exportCampaign } from '../files/export-campaign.ts';
import { notify } from '../notice.ts';
import { type Held, keepCampaign, loadCampaign } from '../storage/campaigns.ts';
import { copyPoints, keepPoint } from '../storage/restore-points.ts';
import { freshId } from '../storage/store.ts';
import { createWriteQueue } from '../storage/write-queue.ts';

interface Watcher {
  current(): SavedCampaign;
  /** The campaign now saves in another slot. */
  onMoved(id: string): void;
  /** Another tab has played a single save further, and this is where it has got to. */
  onOvertaken(saved: SavedCampaign): void;
}

interface Saver {
  save(): Promise<void>;
  /** Keeps a restore point, unless the campaign is a single save. */
  mark(name: string, saved: SavedCampaign): Promise<void>;
}

/** Keeps a campaign in its slot, one write at a time, and never over another tab's. */
export function createSaver(held: Held, { current, onMoved, onOvertaken }: Watcher): Saver {
  let { id, stamp } = held;
  const queue = createWriteQueue((trouble) => ({
    text: `This campaign is not being saved: ${trouble}. Export it before you leave it.`,
    offer: { name: 'Export', act: () => exportCampaign(current()) },
  }));

  async function giveWay(): Promise<void> {
    const theirs = await loadCampaign(id);
    stamp = theirs.stamp;
    onOvertaken(theirs.saved);
    notify({
      text: 'This campaign has gone on in another tab. It has a single save, so your last order was dropped, and this tab has caught up.',
    });
  }

  async function branch(): Promise<void> {
    const [old, fresh] = [id, freshId()];
    stamp = await keepCampaign({ id: fresh, stamp: null, saved: current() });
    id = fresh;
    onMoved(id);
    notify({ text: 'This campaign has gone on in another tab. From here, each has its own slot.' });
    await copyPoints(old, id);
  }

  async function write(): Promise<void> {
    const saved = current();
    const written = await keepCampaign({ id, stamp, saved });
    queue.reassure();
    if (written !== null) stamp = written;
    else await (saved.campaign.isSingleSave ? giveWay() : branch());
  }

  return {
    save: () => queue.add(write),
    async mark(name, saved) {
      if (!saved.campaign.isSingleSave) await queue.add(() => keepPoint(id, name, saved));
    },
  };
}
