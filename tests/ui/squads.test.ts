import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { armsOf } from '../../src/roster/arms.ts';
import { fittingFaults, loadOf, packsOf } from '../../src/roster/load.ts';
import { DEFAULT_RULESET, RULESETS } from '../../src/rulesets/index.ts';
import { DEFAULT_SCENARIO, findScenario } from '../../src/scenario/built-in.ts';
import { soldierIn } from '../../src/squad/roles.ts';
import { priceOf, SQUAD_LIMITS } from '../../src/squad/squad.ts';
import { comparison } from '../../src/ui/squads/armoury/comparison.ts';
import { canHold, loadOfPack, newGun, withPacks } from '../../src/ui/squads/armoury/gear.ts';
import {
  armourOffers,
  gunOffers,
  kitOffers,
  modificationOffers,
} from '../../src/ui/squads/armoury/offers.ts';
import { copied, dismissed, moved, withHero } from '../../src/ui/squads/builder/edits.ts';
import { mustered, notesOn, OWN, originOf } from '../../src/ui/squads/lineup.ts';
import { freeSquadName } from '../../src/ui/squads/words.ts';
import { readRecord } from '../../src/ui/storage/squads.ts';

const WARD = { ...soldierIn('rifleman', 'Ward'), hero: true };
const SQUAD = { name: 'Ours', budget: 9000, soldiers: [WARD, soldierIn('medic', 'Iyer')] };
const armed = (id, mods = [], more = {}) => ({
  ...WARD,
  grenades: 0,
  weapons: [{ ...newGun(id), mods, ...more }],
});
const offer = (offers, name) => offers.find((each) => each.name === name);

describe('the armoury', () => {
  test('no deal builds a gun that cannot be built, or a soldier that cannot be stored', () => {
    const soldier = armed('carbine', ['underbarrel-shotgun', 'em-assist'], {
      underbarrelRounds: 13,
    });
    const offers = [
      ...gunOffers(soldier, DEFAULT_RULESET),
      ...modificationOffers(soldier, 0),
      ...armourOffers(soldier, DEFAULT_RULESET),
      ...kitOffers(soldier),
    ];
    for (const { change } of offers.flatMap(({ deals }) => deals)) {
      expect(canHold(change)).toBe(true);
      expect((change.weapons ?? []).flatMap((each) => [...fittingFaults(each)])).toEqual([]);
    }
    expect(canHold({ grenades: 21 })).toBe(false);
  });

  test('a modification that does not fit says what it fits', () => {
    expect(offer(modificationOffers(armed('shotgun'), 0), 'Silencer')).toMatchObject({
      refusal: 'Not for this gun. It fits any gun but a shotgun or a launcher.',
      deals: [],
    });
  });

  test('packs go to the gun or to its underbarrel, at the price that is then charged', () => {
    const soldier = armed('carbine', ['underbarrel-launcher', 'recoilless']);
    const [weapon] = soldier.weapons;
    const bought = armsOf(soldier).map((arm) => {
      const after = { ...soldier, weapons: [withPacks(weapon, arm, 2)] };
      expect(loadOf(after).price - loadOf(soldier).price).toBe(2 * loadOfPack(weapon, arm).price);
      return [armsOf(after).map(packsOf), loadOfPack(weapon, arm).price];
    });
    expect(bought).toEqual([
      [[2, 0], 50],
      [[0, 2], 100],
    ]);
  });

  test.each(RULESETS)('$name shows only the odds that a purchase changes', (ruleset) => {
    const soldier = armed('carbine');
    const compare = (offers, name) => comparison(soldier, offer(offers, name).deals[0], ruleset);
    const mods = modificationOffers(soldier, 0);
    expect(compare(mods, 'Flashlight')).toEqual({ firing: [], striking: [], underFire: [] });
    expect(compare(mods, 'Underbarrel launcher').firing).toMatchObject([
      { before: undefined, after: { weapon: 'grenade-launcher' } },
    ]);
    expect(compare(kitOffers(soldier), 'Grenade').firing).toMatchObject([
      { after: { weapon: 'grenade' } },
    ]);
    const [{ before, after }] = compare(armourOffers(soldier, ruleset), 'Heavy armour').underFire;
    expect(after.effect.harm).toBeLessThan(before.effect.harm);
  });
});

describe('the roster', () => {
  const work = { squad: SQUAD, chosen: 0 };
  const listed = ({ squad, chosen }) =>
    squad.soldiers
      .map(({ name, hero }, place) => `${place === chosen ? '>' : ''}${name}${hero ? '*' : ''}`)
      .join(' ');

  test.each([
    ['moves', moved(work, 1), 'Iyer >Ward*'],
    ['stops at the end', moved(work, -1), '>Ward* Iyer'],
    ['copies all but the name and the hero', copied(work), 'Ward* Iyer >Abiola'],
    ['removes the last', dismissed({ ...work, chosen: 1 }), '>Ward*'],
    ['hands the hero on', withHero({ ...work, chosen: 1 }, true), 'Ward >Iyer*'],
    ['does without a hero', withHero(work, false), '>Ward Iyer'],
  ])('%s', (_, edited, expected) => expect(listed(edited)).toBe(expected));

  test('a copy takes a free name that is within the limit', () => {
    const long = 'x'.repeat(SQUAD_LIMITS.name);
    expect(freeSquadName('Ours 2', ['Ours', 'Ours 2'])).toBe('Ours 3');
    expect(freeSquadName(long, [long])).toBe(`${long.slice(2)} 2`);
  });
});

describe('the line-up', () => {
  const built = { kind: 'built', squad: SQUAD };
  const matching = { kind: 'bought', budget: null, seed: 1 };

  test('the scenario’s own soldiers leave it as it is, and so its link short', () => {
    expect(mustered(DEFAULT_SCENARIO, [OWN, OWN]).scenario).toBe(DEFAULT_SCENARIO);
  });

  test.each([0, 1])('on side %i the AI matches the other’s price and number', (side) => {
    const lineup = [built, built].with(side, matching);
    const { scenario, entries } = mustered(DEFAULT_SCENARIO, lineup);
    expect(entries[side].budget).toBe(priceOf(SQUAD));
    expect(scenario.sides[side].soldiers).toHaveLength(2);
    expect(originOf(scenario)).toEqual({ base: DEFAULT_SCENARIO, lineup });
  });

  test('a budget that buys nobody is refused with its cause', () => {
    const { entries } = mustered(DEFAULT_SCENARIO, [OWN, { ...matching, budget: 5 }]);
    expect(entries[1].refusal).toContain('buys nobody');
  });

  test('a squad is judged against the side that it will really face', () => {
    const base = findScenario('hull-walk');
    const plain = { kind: 'built', squad: { ...SQUAD, soldiers: SQUAD.soldiers.slice(1) } };
    const notes = (lineup) => notesOn(base, mustered(base, lineup), 0).join(' ');
    expect(notes([plain, OWN])).toMatch(/Heroes are uneven.*Prices are uneven/);
    expect(notes([plain, plain])).not.toContain('uneven');
  });
});

describe('a stored record', () => {
  const record = JSON.parse(readFileSync('tests/fixtures/squad-record-v1.json', 'utf8'));

  test('of version 1 is read, though its squad is unfinished', () => {
    expect(readRecord('a', record)).toMatchObject({ squad: { name: '', budget: 100 } });
  });

  test.each([
    [{ ...record, version: 2 }, 'a newer version'],
    [{ ...record, text: record.text.replace('carbine', 'carbin') }, 'did you mean "carbine"'],
    [{ ...record, text: record.text.slice(0, 50) }, 'JSON'],
    [null, 'not the record of a squad'],
  ])('that cannot be read gives its cause: %#', (value, cause) => {
    expect(readRecord('a', value).cause).toContain(cause);
  });
});
