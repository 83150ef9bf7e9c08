import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { act, whyNot } from '../../src/campaign/act.ts';
import { slackOf, travelDays } from '../../src/campaign/contracts.ts';
import { feeOf } from '../../src/campaign/crew.ts';
import { careAboard, lapsingBy, restCost } from '../../src/campaign/days.ts';
import { killed } from '../../src/campaign/health/health.ts';
import { quote } from '../../src/campaign/shop.ts';
import { startCampaign, usualCrew, whyNotCrew } from '../../src/campaign/start.ts';
import { itemsOf, worthOf } from '../../src/campaign/stores.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { loadOf } from '../../src/roster/load.ts';
import { buySquad } from '../../src/squad/buy.ts';
import { priceOf } from '../../src/squad/squad.ts';
import { debriefed, FIRST, inPort, onStation, ordered, withHand } from './voyage.ts';

const rest = (days, inHospital = false) => ({ type: 'rest', days, inHospital });
const wounded = (campaign, id, damage) =>
  withHand(campaign, id, ({ health }) => ({ health: { ...health, damage } }));
const rearmed = (campaign, change) => ({
  type: 'outfit',
  hand: 0,
  gear: { ...campaign.crew[0].character, ...change },
});
const CARBINE = { id: 'carbine', rounds: 60, mods: ['bayonet'] };

describe('the first day', () => {
  test('what the crew’s gear did not cost is the account', () => {
    expect(startCampaign(inPort(), usualCrew()).money).toBe(10_000 - priceOf(usualCrew()));
  });

  test('a first crew is four or five, within the budget', () => {
    const { soldiers } = usualCrew();
    const squad = (some) => ({ name: 'Crew', budget: 99_000, soldiers: some });
    expect(whyNotCrew(squad(soldiers.slice(1)))).toBeNull();
    expect(whyNotCrew(squad(soldiers.slice(2)))).toMatch(/4 or 5 soldiers, and this squad has 3/);
    const armoured = soldiers.map((each) => ({ ...each, armour: 'light-exoskeleton' }));
    expect(whyNotCrew(squad(armoured))).toMatch(/may cost \$10,000/);
    expect(() => startCampaign(inPort(), squad([]))).toThrow('no soldiers');
  });
});

describe('days (A30)', () => {
  test('each costs $10 for the ship and $10 a hand, into debt if need be', () => {
    expect(ordered(inPort({ money: 100 }), rest(3))).toMatchObject({ day: 4, money: -80 });
  });

  test('a hospital charges for the beds that are used, and gives no credit', () => {
    const campaign = wounded(inPort(), 1, 10);
    expect(restCost(campaign, 3, true)).toBe(180 + 2 * 60);
    const rested = ordered(campaign, rest(3, true));
    expect([rested.money, rested.crew[1].health.damage]).toEqual([5000 - 300, 0]);
    expect(whyNot({ ...campaign, money: 119 }, rest(3, true))).toMatch(/costs \$120/);
    expect(whyNot(inPort(), rest(1, true))).toBe('Nobody needs a hospital.');
  });

  test.each([0, 1.5, 31, Number.NaN])('a rest of %s days is refused', (days) => {
    expect(whyNot(inPort(), rest(days))).toMatch(/1 to 30 whole days/);
  });

  test('the wounded heal on the voyage, as well as the ship can nurse them', () => {
    const campaign = wounded(inPort({ bay: 'cabin', drive: 'sound' }), 0, 20);
    const there = ordered(campaign, { type: 'accept', mission: FIRST.id });
    expect(there.day).toBe(1 + FIRST.travel);
    expect(there.crew[0].health.damage).toBe(20 - 2 * FIRST.travel);
  });

  test.each([
    ['sound', 0],
    ['worn', 1],
    ['failing', 3],
  ])('a %s drive adds %i days', (drive, days) => {
    expect(travelDays(inPort({ drive }), FIRST)).toBe(FIRST.travel + days);
  });

  test('a contract waits to its last spare day, and then lapses without ending the campaign', () => {
    const campaign = inPort();
    const [offer] = campaign.stage.offers;
    const slack = slackOf(campaign, offer);
    expect(slack).toBe(FIRST.term - FIRST.travel - 1);
    expect([lapsingBy(campaign, slack), lapsingBy(campaign, slack + 1)]).toEqual([[], [offer]]);
    const late = ordered(campaign, rest(slack));
    expect(ordered(late, { type: 'accept', mission: FIRST.id }).day).toBe(offer.deadline);
    const lapsed = ordered(late, rest(1));
    expect(lapsed.past).toMatchObject([{ mission: FIRST.id, outcome: 'lapsed' }]);
    expect(lapsed.stage.offers.map(({ mission }) => mission)).toEqual(FIRST.next(lapsed.past));
  });
});

describe('the shop', () => {
  test('gear taken apart is worth what it cost whole', () => {
    const budgets = fc.integer({ min: 3000, max: 150_000 });
    fc.assert(
      fc.property(budgets, fc.nat(), (budget, seed) => {
        for (const soldier of buySquad(budget, seededFaces(seed)).soldiers)
          expect(worthOf(itemsOf(soldier))).toBe(loadOf(soldier).price);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('new gear is paid for, and the old goes to the stores and comes back free', () => {
    const campaign = inPort();
    const { weapons } = campaign.crew[0].character;
    const swapped = ordered(campaign, rearmed(campaign, { weapons: [CARBINE] }));
    expect(swapped.money).toBe(5000 - 600 - 50 - 25);
    expect(swapped.stores[weapons[0].id]).toBe(1);
    const back = ordered(swapped, rearmed(campaign, { weapons }));
    expect(back.money).toBe(swapped.money);
    expect(back.stores).toEqual({ carbine: 1, 'carbine:bayonet': 1, 'carbine:pack': 1 });
    const sold = ordered(back, { type: 'sell', item: 'carbine' });
    expect([sold.money - back.money, sold.stores.carbine]).toEqual([300, undefined]);
    expect(whyNot(sold, { type: 'sell', item: 'carbine' })).toBe('The stores hold none.');
  });

  test('the stores are drawn on before the shop', () => {
    const campaign = inPort({ stores: { grenade: 1 } });
    const { character } = campaign.crew[0];
    const gear = { ...character, grenades: character.grenades + 2 };
    expect(quote(campaign, campaign.crew[0], gear)).toMatchObject({
      cost: 300,
      drawn: [{ key: 'grenade' }],
      bought: [{ key: 'grenade' }],
    });
  });

  test('it refuses an overload, a debt, and a purchase away from port', () => {
    const order = rearmed(inPort(), { weapons: [CARBINE] });
    expect(whyNot(inPort(), rearmed(inPort(), { grenades: 20 }))).toMatch(/slots/);
    expect(whyNot(inPort({ money: -5 }), order)).toBe('It costs $675, and the crew owes $5.');
    expect(whyNot(onStation(), order)).toMatch(/no shop here/);
  });

  test('an order for gear changes nothing but gear', () => {
    const campaign = inPort();
    const { character } = ordered(campaign, rearmed(campaign, { levels: { combat: 5 } })).crew[0];
    expect(character).toEqual(campaign.crew[0].character);
  });

  test('the yard builds each bay in turn, and overhauls by the step', () => {
    const cabin = ordered(inPort(), { type: 'refit' });
    const sickbay = ordered(cabin, { type: 'refit' });
    expect([cabin, sickbay].map((each) => [careAboard(each), each.money])).toEqual([
      ['field', 4000],
      ['sickbay', 500],
    ]);
    expect(whyNot(sickbay, { type: 'refit' })).toMatch(/nothing better/);
    expect(ordered(inPort({ drive: 'failing' }), { type: 'overhaul' })).toMatchObject({
      drive: 'sound',
      money: 3800,
    });
  });
});

describe('the crew (A33)', () => {
  test('a recruit costs $500 and his gear, and needs a berth', () => {
    const campaign = inPort();
    const [recruit] = campaign.stage.recruits;
    const hired = ordered(campaign, { type: 'hire', recruit: 0 });
    expect(feeOf(recruit)).toBe(500 + loadOf(recruit).price);
    expect(hired.money).toBe(5000 - feeOf(recruit));
    expect(hired.crew.at(-1)).toMatchObject({ id: 5, character: recruit });
    expect(hired.stage.recruits).not.toContain(recruit);
    const full = { ...campaign, crew: [...campaign.crew, ...campaign.crew.slice(2)] };
    expect(whyNot(full, { type: 'hire', recruit: 0 })).toMatch(/8 berths/);
  });

  test('when the hero goes ashore the longest serving takes command, and four must stay', () => {
    const campaign = withHand(inPort(), 3, ({ service }) => ({
      service: { ...service, missions: 2 },
    }));
    const left = ordered(campaign, { type: 'dismiss', hand: 0 });
    expect(left.crew.filter(({ character }) => character.hero).map(({ id }) => id)).toEqual([3]);
    expect(whyNot(left, { type: 'dismiss', hand: 1 })).toBe('The ship needs 4 hands.');
  });

  test('a crew that is wiped out is remembered, and volunteers take the ship on', () => {
    const defeat = debriefed(1);
    const dead = { ...defeat, crew: defeat.crew.map((hand) => killed(hand, 'was shot')) };
    const { crew, fallen, stores, stage } = ordered(dead, { type: 'depart' });
    expect(fallen).toMatchObject(Array(5).fill({ mission: FIRST.id, fate: 'was shot' }));
    expect([crew.map(({ id }) => id), stores, stage.name]).toEqual([[5, 6, 7, 8], {}, 'port']);
    const names = [...crew, ...fallen.map(({ hand }) => hand)].map(
      ({ character }) => character.name,
    );
    expect(new Set(names).size).toBe(9);
    expect(stage.recruits[0].levels.medical).toBeGreaterThan(0);
  });

  test('one who has lost strength hands in what he cannot carry', () => {
    const weak = withHand(inPort(), 0, ({ character }) => ({
      character: { ...character, levels: { ...character.levels, physique: 1 } },
    }));
    const { crew, stores } = ordered(weak, rest(1));
    expect(loadOf(crew[0].character).slots).toBeLessThanOrEqual(8);
    expect(stores.grenade).toBe(1);
  });
});

describe('the debrief (A30)', () => {
  test('a win pays, sells the cargo, and brings two guns of the fallen', () => {
    const fallen = { status: 'dead' };
    const won = debriefed(0, { 5: fallen, 6: fallen, 7: fallen });
    expect(won.money).toBe(5000 + FIRST.pay + FIRST.cargo.worth);
    expect(Object.values(won.stores).reduce((sum, count) => sum + count)).toBe(2);
    expect(won.crew.map(({ service }) => service.missions)).toEqual([1, 1, 1, 1, 1]);
  });

  test('a thrown grenade is made up at its price', () => {
    const { money, stage, crew } = debriefed(1, { 0: { sheet: { grenades: 0 } } });
    expect([money, stage.spent, crew[0].character.grenades]).toEqual([4700, 300, 1]);
  });

  test.each([1, null])(
    'a win for %s pays nothing, wears the drive, costs ransoms, and goes on',
    (winner) => {
      const lost = debriefed(winner, { 1: { status: 'down' }, 2: { status: 'routed' } });
      expect(lost).toMatchObject({ money: 4700, drive: 'failing', stores: {} });
      expect(ordered(lost, { type: 'depart' })).toMatchObject({
        past: [{ outcome: 'lost' }],
        stage: { name: 'port' },
      });
    },
  );

  test('one adrift is picked up after a win, and lost after a defeat (B19)', () => {
    const fates = { 2: { status: 'adrift' } };
    expect(ordered(debriefed(0, fates), { type: 'depart' }).fallen).toEqual([]);
    const lost = debriefed(1, fates);
    expect(whyNot(lost, { type: 'task', task: 'search', hand: 2 })).toMatch(/is adrift/);
    expect(ordered(lost, { type: 'depart' }).fallen).toMatchObject([{ hand: { id: 2 } }]);
  });
});

test('the journal accounts for every dollar', () => {
  const there = ordered(inPort(), { type: 'refit' }, rest(2), {
    type: 'accept',
    mission: FIRST.id,
  });
  const { journal, money } = debriefed(0, {}, there);
  expect(journal.reduce((sum, entry) => sum + (entry.money ?? 0), 5000)).toBe(money);
});

test('an order out of its place is refused, and the same order twice rolls the same', () => {
  expect(act(onStation(), rest(1))).toEqual({ objection: 'That must wait for port.' });
  const gamble = { type: 'task', task: 'gamble', hand: 0 };
  expect(act(inPort(), gamble)).toEqual(act(inPort(), gamble));
  expect(act(inPort(), gamble).dice).not.toEqual(inPort().dice);
});
