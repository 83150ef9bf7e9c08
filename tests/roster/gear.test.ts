import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../src/roster/character.ts';
import { capacityOf, fittingFaults, loadOf } from '../../src/roster/load.ts';
import { MODIFICATIONS } from '../../src/roster/modifications.ts';
import { WEAPON_IDS, WEAPONS } from '../../src/roster/weapons.ts';

const BARE = { levels: {}, weapons: [], grenades: 0, armour: 'none', kit: [] };
const loadWith = (id, gun = {}) =>
  loadOf({ ...BARE, weapons: [{ id, rounds: 0, mods: [], ...gun }] });

/** What a change to a gun adds, as slots to two places and dollars. */
function added(id, change, base = {}) {
  const [before, after] = [loadWith(id, base), loadWith(id, { ...base, ...change })];
  return [Number((after.slots - before.slots).toFixed(2)), after.price - before.price];
}

describe('ammunition (H3)', () => {
  test.each([
    ['light-pistol smg', 15, 0.1, 10],
    ['heavy-pistol', 12, 0.1, 12],
    ['revolver', 6, 0.1, 12],
    ['pdw', 30, 0.33, 20],
    ['carbine assault-rifle lmg', 30, 0.33, 25],
    ['battle-rifle dmr mmg', 30, 0.5, 30],
    ['sniper-rifle', 10, 0.33, 30],
    ['amr', 5, 0.33, 50],
    ['shotgun combat-shotgun', 10, 0.33, 15],
    ['grenade-launcher', 6, 0.5, 100],
    ['rpg', 1, 1, 50],
  ])('for %s comes in packs of %i', (ids, rounds, slots, price) => {
    for (const id of ids.split(' ')) {
      const spare = (count) => added(id, { rounds: WEAPONS[id].magazine + count });
      expect([spare(0), spare(rounds)]).toEqual([
        [0, 0],
        [slots, price],
      ]);
      expect(spare(rounds + 1)[1]).toBe(2 * price);
    }
  });

  test('in thirds adds up to whole slots', () => {
    expect(loadWith('carbine', { rounds: 120 })).toEqual({ slots: 4, price: 675 });
  });

  test('for an underbarrel comes in its own packs', () => {
    const base = { mods: ['underbarrel-launcher'] };
    expect(added('carbine', { underbarrelRounds: 7 }, base)).toEqual([0.5, 100]);
  });
});

describe('a modification (H4)', () => {
  test.each([
    ['silencer', 'light-pistol', 0, 50],
    ['silencer', 'assault-rifle', 0, 457],
    ['silencer', 'mmg', 0, 1000],
    ['flashlight', 'rpg', 0, 20],
    ['bayonet', 'dmr', 0, 50],
    ['underbarrel-shotgun', 'carbine', 1, 800],
    ['underbarrel-launcher', 'carbine', 1, 1200],
    ['em-assist', 'revolver', 1, 300],
    ['em-assist', 'assault-rifle', 1, 1457],
    ['em-assist', 'mmg', 1, 3000],
    ['large-em-assist', 'mmg', 1, 9000],
    ['recoilless', 'dmr', 1, 1200],
  ])('%s on a %s takes %i slots and $%i', (mod, id, slots, price) => {
    expect(added(id, { mods: [mod] })).toEqual([slots, price]);
  });

  test('that is recoilless doubles the price of ammunition, and not its slots', () => {
    expect(added('dmr', { rounds: 45 }, { mods: ['recoilless'] })).toEqual([0.5, 60]);
  });

  const hostsOf = (mod, fits) =>
    WEAPON_IDS.filter((id) => id !== 'grenade' && MODIFICATIONS[mod].fits(id) === fits).join(' ');

  test.each([
    ['bayonet', 'carbine assault-rifle battle-rifle dmr sniper-rifle'],
    ['underbarrel-shotgun', 'carbine assault-rifle'],
    ['underbarrel-launcher', 'carbine assault-rifle'],
  ])('%s fits only %s', (mod, hosts) => {
    expect(hostsOf(mod, true)).toBe(hosts);
  });

  test.each([
    ['silencer', 'shotgun combat-shotgun grenade-launcher rpg bow'],
    ['em-assist', 'grenade-launcher rpg bow'],
    ['large-em-assist', 'grenade-launcher rpg bow'],
    ['recoilless', 'bow'],
    ['flashlight', ''],
  ])('%s fits all but "%s"', (mod, others) => {
    expect(hostsOf(mod, false)).toBe(others);
  });

  test.each([
    [{ id: 'smg', mods: ['bayonet'] }, /fits guns from the carbine/],
    [{ mods: ['silencer', 'silencer'] }, /fitted twice/],
    [{ mods: ['underbarrel-shotgun', 'underbarrel-launcher'] }, /one underbarrel/],
    [{ mods: ['em-assist', 'large-em-assist'] }, /one EM assist/],
    [{ mods: [], underbarrelRounds: 2 }, /none fitted/],
  ])('is refused as %j', (gun, fault) => {
    expect([...fittingFaults({ id: 'carbine', ...gun })]).toEqual([expect.stringMatching(fault)]);
  });
});

describe('slots (H5)', () => {
  test('are 6 + 2 × Physique', () => {
    expect([0, 3, 5].map((physique) => capacityOf({ levels: { physique } }))).toEqual([6, 12, 16]);
  });

  test('are taken by guns, packs, grenades, armour and kit, and given by an exoskeleton', () => {
    const weapons = [{ id: 'battle-rifle', rounds: 60, mods: [] }];
    const loadIn = (armour) =>
      loadOf({ ...BARE, weapons, grenades: 2, kit: ['medkit', 'sword'], armour });
    expect(loadIn('vest')).toEqual({ slots: 12.5, price: 2430 });
    expect(loadIn('heavy-exoskeleton')).toEqual({ slots: 6.5, price: 16930 });
  });
});

test('a skill costs its level squared, and a quality twice that (Q2)', () => {
  expect(pointsOf({ levels: { combat: 3, physique: 2, 'small-arms': 5, melee: 1 } })).toBe(52);
});
