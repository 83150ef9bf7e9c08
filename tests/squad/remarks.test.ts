import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../src/roster/character.ts';
import { findScenario } from '../../src/scenario/built-in.ts';
import { squadFaults } from '../../src/squad/faults.ts';
import { ROLE_IDS, soldierIn } from '../../src/squad/roles.ts';
import { squadTraps, trapsOf } from '../../src/squad/traps.ts';
import { drawn } from '../table.ts';
import { gun, rifleman, squadOf, textsOf } from './soldiers.ts';

test.each(ROLE_IDS)('a %s spends every point, legally and with no trap', (role) => {
  const soldier = soldierIn(role, 'Ward');
  expect([pointsOf(soldier), squadFaults(squadOf(soldier)), trapsOf(soldier)]).toEqual([
    150,
    [],
    [],
  ]);
});

describe('a squad is illegal', () => {
  const speaking = (...names) =>
    rifleman({
      levels: { melee: 0 },
      specialities: names.map((name) => ({ skill: 'language', name, level: 1 })),
    });
  const pistols = Array(9).fill(gun('light-pistol', 15).weapons[0]);

  test.each([
    [
      'Q2',
      rifleman({ levels: { gambling: 1 } }),
      'Ward costs 151 points, and a new character has 150.',
    ],
    ['Q3', speaking('Hausa', 'hausa'), 'Ward has Language "hausa" twice.'],
    ['Q3', speaking(' '), 'Ward has a speciality of Language with no name.'],
    ['H5', rifleman({ grenades: 7 }), 'Ward carries 14 2/3 slots of gear, and has room for 14.'],
    ['H5', rifleman({ weapons: pistols }), 'Ward carries 9 guns, and the limit is 8.'],
    [
      'H4',
      rifleman(gun('smg', 60, ['flashlight', 'flashlight'])),
      'Ward: "flashlight" is fitted twice.',
    ],
    ['B21', rifleman({ name: '' }), 'Soldier 1 has no name.'],
  ])('by %s, for a soldier (%#)', (rule, soldier, text) => {
    expect(squadFaults(squadOf(soldier))).toEqual([{ soldier: 0, text, rule }]);
  });

  test('with two heroes, or two of one name', () => {
    const squad = squadOf(
      rifleman({ hero: true }),
      rifleman({ name: 'Iyer', hero: true }),
      rifleman({ name: 'WARD' }),
    );
    expect(squadFaults(squad)).toMatchObject([
      { soldier: 1, text: 'Iyer and Ward are both heroes, and a squad has one at most.' },
      { soldier: 2, text: 'Two soldiers are called "WARD".' },
    ]);
  });

  test('a dollar over its budget', () => {
    const within = (budget) => textsOf(squadFaults({ ...squadOf(rifleman()), budget }));
    expect(within(1550)).toEqual([]);
    expect(within(1549)).toEqual(['The gear costs $1,550, which is $1 over the budget of $1,549.']);
  });

  test('with no soldiers, or thirteen', () => {
    const sized = (length) =>
      textsOf(
        squadFaults(squadOf(...Array.from({ length }, (_, n) => rifleman({ name: `No. ${n}` })))),
      );
    expect([0, 12, 13].map(sized)).toEqual([
      ['The squad has no soldiers.'],
      [],
      ['The squad has 13 soldiers, and the limit is 12.'],
    ]);
  });
});

describe('a trap', () => {
  test.each([
    [{ weapons: [] }, /has no gun/],
    [gun('lmg', 240), /no Support Weapons, so he is untrained with his LMG/],
    [gun('carbine', 60, ['underbarrel-launcher']), /untrained with his underbarrel launcher/],
    [{ levels: { 'thrown-weapons': 0, gambling: 3 } }, /untrained with his grenades/],
    [{ levels: { melee: 0, gambling: 2 }, kit: ['sword'] }, /no Melee.*sword/],
    [{ levels: { 'first-aid': 0, gambling: 2 }, kit: ['medkit'] }, /no First Aid.*medkit/],
    [gun('carbine', 0), /no ammunition for his carbine/],
    [gun('carbine', 30), /only 30 rounds/],
    [{ armour: 'heavy-armour' }, /no airtight suit, so he would pass out in vacuum/],
    [{ levels: { 'zero-g-manoeuvres': 0, gambling: 3 } }, /no Zero-G Manoeuvres/],
    [{ levels: { science: 0, electronics: 3 } }, /First Aid but no Science/],
    [{ levels: { melee: 0 } }, /4 points unspent/],
    [{ levels: { melee: 0, artillery: 2 } }, /4 points in Artillery, for tabletop play only/],
  ])('is named alone for %j', (change, text) => {
    expect(textsOf(trapsOf(rifleman(change)))).toEqual([expect.stringMatching(text)]);
  });

  test('of vacuum or zero g is sharper where there is some, and dropped where there is none', () => {
    const squad = squadOf(
      rifleman({ armour: 'vest', levels: { 'zero-g-manoeuvres': 0, gambling: 3 } }),
    );
    const trapsIn = (conditions) => textsOf(squadTraps(squad, drawn('0.1', conditions)));
    expect(trapsIn({})).toEqual([]);
    expect(trapsIn({ gravity: false })).toEqual([expect.stringMatching(/Zero-G/)]);
    expect(trapsIn({ switches: [{ label: 'Vent', round: 3, air: false }] })).toEqual([
      'Ward has no airtight suit, and Test has vacuum: he will pass out in it.',
    ]);
  });

  test('of a console is for the side that must work it', () => {
    const squad = squadOf(rifleman({ levels: { computers: 0, gambling: 3 } }));
    const scenario = findScenario('spin-deck');
    const ofConsole = (side, given = squad) =>
      textsOf(squadTraps(given, scenario, side)).filter((text) => text.includes('spin control'));
    expect(ofConsole(0)).toEqual(['Nobody has Computers, which “Take spin control” calls for.']);
    expect([ofConsole(1), ofConsole(0, squadOf(rifleman()))]).toEqual([[], []]);
  });
});
