import { expect, test } from 'vitest';
import { seededFaces } from '../../src/dice/generator.ts';
import { loadOf } from '../../src/roster/load.ts';
import { buySquad } from '../../src/squad/buy.ts';
import { equip } from '../../src/squad/equip.ts';
import { gearFaults, squadFaults } from '../../src/squad/faults.ts';
import { soldierIn } from '../../src/squad/roles.ts';
import { blankSoldier, priceOf } from '../../src/squad/squad.ts';
import { squadTraps } from '../../src/squad/traps.ts';
import { drawn } from '../table.ts';

const IN_AIR = drawn('0.1');

test.each([800, 999, 1599, 2400, 4000, 7000, 10_000, 25_000, 80_000, 250_000])(
  '$%i buys a legal squad with no traps, and is mostly spent',
  (budget) => {
    for (let seed = 0; seed < 8; seed++) {
      const airtight = seed % 2 === 0;
      const squad = buySquad(budget, seededFaces(seed), { airtight });
      expect([...squadFaults(squad), ...squadTraps(squad, airtight ? undefined : IN_AIR)]).toEqual(
        [],
      );
      expect(priceOf(squad) / budget).toBeGreaterThan(budget < 4000 ? 0.75 : 0.9);
    }
  },
);

test('a seed gives one squad, and other seeds give other mixes', () => {
  const bought = (seed) => buySquad(10_000, seededFaces(seed));
  const mixOf = (seed) =>
    String(
      bought(seed)
        .soldiers.map(({ weapons }) => weapons[0].id)
        .sort(),
    );
  expect(bought(1)).toEqual(bought(1));
  expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(mixOf)).size).toBeGreaterThan(4);
});

test('the size that is wished for is met, as far as the budget goes', () => {
  const sizeOf = (budget, soldiers) =>
    buySquad(budget, seededFaces(1), { soldiers }).soldiers.length;
  expect([sizeOf(10_000, 2), sizeOf(10_000, 12), sizeOf(2400, 5)]).toEqual([2, 12, 3]);
});

test('a budget that buys nobody is refused', () => {
  expect(() => buySquad(799, seededFaces(1))).toThrow(
    '$799 buys nobody: the gear of one soldier costs at least $800',
  );
});

test.each([
  ['gunner', 'lmg'],
  ['marksman', 'dmr'],
  ['breacher', 'combat-shotgun'],
])('a %s is given the %s', (role, id) => {
  const { price } = loadOf(soldierIn(role, 'Ward'));
  expect(equip(soldierIn(role, 'Ward'), price, true).weapons[0].id).toBe(id);
});

test('nobody is equipped past his money or his slots', () => {
  const weakling = { ...blankSoldier('Ward'), levels: { 'support-weapons': 3 } };
  for (const money of [0, 299, 500, 3000, 50_000]) {
    const laden = { ...weakling, ...equip(weakling, money, true) };
    expect(gearFaults(laden)).toEqual([]);
    expect(loadOf(laden).price).toBeLessThanOrEqual(money);
  }
});
