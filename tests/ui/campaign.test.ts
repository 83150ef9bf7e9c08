import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { usualParty } from '../../src/campaign/boarding.ts';
import { startCampaign, usualCrew } from '../../src/campaign/start.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { startMatch } from '../../src/match/match.ts';
import { fightIn } from '../../src/ui/campaign/fights.ts';
import { createHelm } from '../../src/ui/campaign/helm.ts';
import { notice, notify } from '../../src/ui/notice.ts';
import { campaignSlots, readSlot } from '../../src/ui/storage/campaign-list.ts';
import { campaignIn, loadCampaign } from '../../src/ui/storage/campaigns.ts';
import { restorePoints } from '../../src/ui/storage/restore-points.ts';

const browser = vi.hoisted(() => ({ stores: [], failure: null }));

vi.mock('idb-keyval', () => {
  const set = async (key, value, store) => {
    if (browser.failure) throw browser.failure;
    store.set(key, value);
  };
  return {
    set,
    createStore: () => browser.stores[browser.stores.push(new Map()) - 1],
    get: async (key, store) => store.get(key),
    entries: async (store) => [...store],
    update: (key, change, store) => set(key, change(store.get(key)), store),
  };
});
// Test files share their modules, and another may have loaded this one with the real store.
vi.mock(
  '../../src/ui/storage/contested.ts',
  () => import('../../src/ui/storage/contested.ts?afresh'),
);

const REST = { type: 'rest', days: 1, inHospital: false };

async function started(isSingleSave = false) {
  const charter = { ship: 'Tern', ruleset: 'fused', opponent: 'easy', isSingleSave, seed: 1 };
  const saved = { campaign: startCampaign(charter, usualCrew()), fight: null };
  const helm = createHelm({ id: 'slot', stamp: null, saved });
  await helm.order(REST);
  return helm;
}

async function boarded(helm) {
  await helm.order({ type: 'accept', mission: TALE.first[0] });
  await helm.order({ type: 'board', party: usualParty(helm.saved().campaign) });
  const { skirmish } = fightIn(helm.shown.value);
  return { skirmish, moves: startMatch(skirmish).moves() };
}

const dayIn = async (id) => (await loadCampaign(id)).saved.campaign.day;
const anotherTab = async () => createHelm(await loadCampaign('slot'));

beforeEach(() => {
  for (const store of browser.stores) store.clear();
  browser.failure = null;
  notify(null);
});

describe('a campaign on screen', () => {
  test('shows an order only once it is saved, and drops a double click', async () => {
    const helm = await started();
    const clicks = [helm.order(REST), helm.order(REST)];
    expect(helm.shown.value.campaign.day).toBe(2);
    await Promise.all(clicks);
    expect([helm.shown.value.campaign.day, await dayIn('slot')]).toEqual([3, 3]);
  });

  test('keeps a fight in its slot, and can begin it again', async () => {
    const helm = await started();
    const fight = await boarded(helm);
    const keeper = helm.keeper();
    await keeper.keep(fight);
    expect((await loadCampaign('slot')).saved.fight.moves).toHaveLength(1);
    await helm.restartFight();
    await keeper.keep(fight);
    expect((await loadCampaign('slot')).saved.fight).toBeNull();
  });

  test('goes back to a restore point, and keeps the present as another', async () => {
    const helm = await started();
    await boarded(helm);
    const [beforeBoarding, inPort] = await restorePoints('slot');
    expect(campaignIn(beforeBoarding).campaign.stage.name).toBe('station');
    await helm.restore(campaignIn(inPort));
    expect(await dayIn('slot')).toBe(1);
    const [present] = await restorePoints('slot');
    expect(campaignIn(present).campaign.stage.name).toBe('boarding');
  });

  test('keeps no restore point of a single save', async () => {
    await boarded(await started(true));
    expect(await restorePoints('slot')).toEqual([]);
  });

  test('moves to a slot of its own when another tab has gone on', async () => {
    const helm = await started();
    await (await anotherTab()).order({ ...REST, days: 2 });
    await helm.order(REST);
    expect([await dayIn('slot'), await dayIn(helm.id.value)]).toEqual([4, 3]);
    expect(notice.value.text).toContain('another tab');
  });

  test('catches up with another tab, if it is a single save', async () => {
    const helm = await started(true);
    await (await anotherTab()).order({ ...REST, days: 2 });
    await helm.order(REST);
    expect([helm.shown.value.campaign.day, await dayIn('slot')]).toEqual([4, 4]);
    expect(await campaignSlots()).toHaveLength(1);
    expect(notice.value.text).toContain('another tab');
  });

  test('plays on when storage is full, offers an export, and saves again when it can', async () => {
    const helm = await started();
    browser.failure = new DOMException('', 'QuotaExceededError');
    await helm.order(REST);
    expect([helm.shown.value.campaign.day, await dayIn('slot')]).toEqual([3, 2]);
    expect(notice.value.text).toContain('storage is full');
    expect(notice.value.offer.name).toBe('Export');
    browser.failure = null;
    await helm.order(REST);
    expect([await dayIn('slot'), notice.value]).toEqual([4, null]);
  });
});

describe('a stored record', () => {
  const fixture = (name) =>
    JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

  test('of the first version opens, and so does its restore point', async () => {
    const { slot, points } = fixture('campaign-slot-v1');
    expect(campaignIn(readSlot('slot', slot)).campaign.ship).toBe('Tern');
    for (const store of browser.stores) store.set('slot', points);
    expect(campaignIn((await restorePoints('slot'))[0]).campaign.day).toBe(1);
  });

  test.each([
    [{ version: 2, text: 'later' }, 'a newer version of the game wrote it', 'later'],
    [{ version: 1, text: 'half' }, 'its record is damaged', 'half'],
    [7, 'its record is damaged', '7'],
  ])('that cannot be read names the cause, and can be exported: %j', (record, cause, text) => {
    expect(readSlot('slot', record)).toEqual({ id: 'slot', cause, text });
  });
});
