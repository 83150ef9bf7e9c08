import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { act } from '../../campaign/act.ts';
import type { Entry } from '../../campaign/journal.ts';
import { portOf } from '../../campaign/lookup.ts';
import { isObjection, type Order } from '../../campaign/order.ts';
import type { Campaign } from '../../campaign/state.ts';
import type { SavedCampaign } from '../../match/save/campaign.ts';
import type { Keeper } from '../battle/owner.ts';
import { notify } from '../notice.ts';
import { soundOrder } from '../sound/campaign.ts';
import { cue } from '../sound/output.ts';
import type { Held } from '../storage/campaigns.ts';
import { afterFight } from './fights.ts';
import { createSaver } from './saver.ts';
import { whereabouts } from './words.ts';

/** A campaign on screen. Every change is saved before it is shown. */
export interface Helm {
  readonly id: ReadonlySignal<string>;
  /** As it stood after the last order. A fight's commands leave it alone. */
  readonly shown: ReadonlySignal<SavedCampaign>;
  /** What the last order wrote in the journal, until the player has read it. */
  readonly news: Signal<readonly Entry[]>;
  saved(): SavedCampaign;
  /** One that comes while the last is being saved is a double click, and is dropped. */
  order(order: Order): Promise<void>;
  /** Saves the commands of the fight that is now shown. */
  keeper(): Keeper;
  finishFight(): Promise<void>;
  restartFight(): Promise<void>;
  /** Goes back to a restore point, and keeps the present as another. */
  restore(point: SavedCampaign): Promise<void>;
}

/** When every contract lapses, the ship goes from one port straight to the next. */
function hasPutIn(before: Campaign, after: Campaign): boolean {
  if (after.stage.name !== 'port') return false;
  return before.stage.name !== 'port' || portOf(before) !== portOf(after);
}

export function createHelm(held: Held): Helm {
  let saved = held.saved;
  let isSaving = false;
  const id = signal(held.id);
  const shown = signal(saved);
  const news = signal<readonly Entry[]>([]);
  const saver = createSaver(held, {
    current: () => saved,
    onMoved(next) {
      id.value = next;
    },
    onOvertaken(theirs) {
      saved = theirs;
      show([]);
    },
  });

  function show(entries: readonly Entry[]): void {
    batch(() => {
      shown.value = saved;
      news.value = entries;
    });
  }

  async function change(next: SavedCampaign, entries: readonly Entry[] = []): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    saved = next;
    await saver.save();
    isSaving = false;
    if (saved === next) show(entries);
  }

  async function goOn(campaign: Campaign): Promise<void> {
    const before = saved;
    const next = { campaign, fight: null };
    const { name } = campaign.stage;
    // The debrief is itself the account of a boarding.
    const isTold = before.campaign.stage.name === 'boarding';
    await change(next, isTold ? [] : campaign.journal.slice(before.campaign.journal.length));
    if (saved !== next) return;
    if (name === 'boarding')
      await saver.mark(`${whereabouts(before.campaign)}, before boarding`, before);
    else if (hasPutIn(before.campaign, campaign)) await saver.mark(whereabouts(campaign), next);
  }

  if (held.stamp === null) {
    void saver.save();
    void saver.mark(whereabouts(saved.campaign), saved);
  }

  return {
    id,
    shown,
    news,
    saved: () => saved,
    async order(order) {
      if (isSaving) return;
      const next = act(saved.campaign, order);
      if (isObjection(next)) {
        cue('refuse');
        return notify({ text: next.objection });
      }
      soundOrder(order, saved.campaign, next);
      await goOn(next);
    },
    keeper() {
      const begun = shown.peek();
      return {
        async keep(fight) {
          if (isSaving || shown.peek() !== begun) return;
          saved = { campaign: begun.campaign, fight };
          await saver.save();
        },
      };
    },
    async finishFight() {
      if (saved.fight) await goOn(afterFight(saved));
    },
    restartFight: () => change({ campaign: saved.campaign, fight: null }),
    async restore(point) {
      await saver.mark(`${whereabouts(saved.campaign)}, before going back`, saved);
      await change(point);
    },
  };
}
