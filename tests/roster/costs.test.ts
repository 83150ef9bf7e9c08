import { describe, expect, test } from 'vitest';
import { ARMOUR_IDS } from '../../src/roster/armour.ts';
import {
  bestLevels,
  costOf,
  levelOf,
  pointsOf,
  QUALITIES,
  SKILLS_BY_QUALITY,
} from '../../src/roster/character.ts';
import { KIT_IDS } from '../../src/roster/kit.ts';
import { loadOf, slotFault } from '../../src/roster/load.ts';
import { WEAPON_IDS, WEAPONS } from '../../src/roster/weapons.ts';

const BARE = { levels: {}, weapons: [], grenades: 0, armour: 'none', kit: [] };

/** Each thing's price and slots, as a soldier who has nothing else pays them. */
function priceList(ids, gearOf) {
  return Object.fromEntries(
    ids.map((id) => {
      const { price, slots } = loadOf({ ...BARE, ...gearOf(id) });
      return [id, [price, slots]];
    }),
  );
}

test.each([
  [0, 0, 0],
  [1, 1, 2],
  [2, 4, 8],
  [3, 9, 18],
  [4, 16, 32],
  [5, 25, 50],
])('level %i costs %i for a skill and %i for a quality (Q2)', (level, skill, quality) => {
  expect([costOf('gambling', level), costOf('science', level)]).toEqual([skill, quality]);
});

test('the six qualities have 41 skills (Q3)', () => {
  expect(QUALITIES.map((each) => SKILLS_BY_QUALITY[each].length)).toEqual([7, 7, 8, 7, 6, 6]);
});

describe('specialities (Q3)', () => {
  const linguist = {
    levels: { science: 2, language: 1, driving: 3 },
    specialities: [
      { skill: 'language', name: 'Hausa', level: 2 },
      { skill: 'language', name: 'Mandarin', level: 4 },
      { skill: 'driving', name: 'Rovers', level: 1 },
    ],
  };

  test('are each paid for', () => {
    expect([pointsOf(linguist), pointsOf(linguist, ['language'])]).toEqual([39, 21]);
  });

  test('give the skill the best of their levels, and no other skill any', () => {
    expect(['language', 'driving', 'medical'].map((each) => levelOf(linguist, each))).toEqual([
      4, 3, 0,
    ]);
    expect(bestLevels(linguist)).toEqual({ science: 2, language: 4, driving: 3 });
  });
});

test('weapons cost what H1 and B21 say, their first load included', () => {
  const gearOf = (id) =>
    id === 'grenade'
      ? { grenades: 1 }
      : { weapons: [{ id, rounds: WEAPONS[id].magazine, mods: [] }] };
  expect(priceList(WEAPON_IDS, gearOf)).toEqual({
    'light-pistol': [300, 1],
    'heavy-pistol': [400, 1],
    revolver: [350, 1],
    smg: [500, 2],
    pdw: [500, 2],
    carbine: [600, 3],
    'assault-rifle': [700, 4],
    'battle-rifle': [1000, 5],
    dmr: [1200, 5],
    'sniper-rifle': [2000, 6],
    amr: [3000, 7],
    lmg: [2500, 7],
    mmg: [3000, 8],
    shotgun: [500, 4],
    'combat-shotgun': [700, 5],
    grenade: [300, 1],
    'grenade-launcher': [2500, 5],
    rpg: [2000, 5],
    'laser-pistol': [900, 1],
    'dart-gun': [600, 1],
    bow: [250, 3],
  });
});

test('armour costs what H2 says', () => {
  expect(priceList(ARMOUR_IDS, (armour) => ({ armour }))).toEqual({
    none: [0, 0],
    vest: [500, 2],
    spacesuit: [500, 3],
    'armoured-spacesuit': [1200, 4],
    'light-armour': [800, 3],
    'medium-armour': [1500, 4],
    'heavy-armour': [3000, 5],
    'light-exoskeleton': [7000, -2],
    'heavy-exoskeleton': [15000, -4],
  });
});

test('kit costs what B21 says', () => {
  expect(priceList(KIT_IDS, (id) => ({ kit: [id] }))).toEqual({
    knife: [30, 1],
    sword: [200, 2],
    'power-blade': [1500, 2],
    medkit: [100, 1],
    'manoeuvring-pack': [1000, 2],
  });
});

test('a soldier may fill his last slot, and not a tenth more (H5)', () => {
  const withRounds = (rounds) => ({
    ...BARE,
    grenades: 5,
    weapons: [{ id: 'light-pistol', rounds, mods: [] }],
  });
  expect(slotFault(withRounds(15))).toBeUndefined();
  expect(slotFault(withRounds(16))).toBe('carries 6 1/10 slots of gear, and has room for 6');
});
