import { expect, test } from 'vitest';
import { meanOf, oddsOf } from '../../../src/dice/odds.ts';
import { damage, heavyDamage, prepareHeavy } from '../../../src/rulesets/quality/rules/damage.ts';
import { POWER } from '../../../src/rulesets/quality/rules/gear.ts';
import { beam } from '../../../src/rulesets/quality/rules/ships-guns.ts';
import { armed, battle, fire, levels, lines, MAJOR, rolled, sizes } from './playing.ts';

test('an assault rifle’s 10 and 5 against an armour roll of 4 are 3 wounds (Q14)', () => {
  const events = battle('0....1').play(fire(1), [...MAJOR, 4, 10, 5, 4]);
  expect(sizes(events)).toEqual([8, 8, 4, 6, 10, 10, 8]);
  expect(lines(events)).toEqual([
    '3 and 3 against range 2: both are higher, a major success',
    'Armour rolls 4',
    'Impact 10 against 4: 2 wounds',
    'Impact 5 against 4: 1 wound',
    'Physique 4 against 3 wounds: conscious',
    'takes 3 wounds',
    'is suppressed (1 of 3), and Steady',
  ]);
});

test('an MMG deals d6 armour 319/48 wounds on average (Q14)', () => {
  expect(meanOf(oddsOf(damage, { ...POWER.mmg, armour: 6 }), Number)).toBeCloseTo(319 / 48, 10);
});

test('an MMG fires with Support Weapons, and rolls for its number of impacts (Q14)', () => {
  const gunner = { ...armed('mmg'), ...levels({ 'support-weapons': 2 }) };
  const game = battle('0....1', { soldiers: { 0: gunner } });
  const events = game.play(fire(1), [...MAJOR, 4, 3, 4, 7, 8, 8]);
  expect(sizes(events)).toEqual([8, 6, 4, 6, 10, 12, 12, 12, 8]);
  expect(lines(events)).toContain('Armour rolls 4, and firepower 3');
  expect(game.sheet(1).wounds).toBe(3);
});

test('d12×2 against d12 armour in soft cover is d10×2 against d12 (Q15)', () => {
  const game = battle('0...c1', {
    soldiers: { 0: armed('amr'), 1: { armour: 'heavy-exoskeleton' } },
  });
  const events = game.play(fire(1), [...MAJOR, 1, 12, 7, 8]);
  expect(sizes(events).slice(4, 6)).toEqual([12, 10]);
  expect(lines(events)).toContain('Impact 7 × 2 = 14 against 12: 1 wound');
});

test.each([
  [8, 3],
  [5, 6],
  [1, 9],
])('class 3, impact 3 × 2, against an armour roll of %i is %i wounds (Q26)', (armour, wounds) => {
  expect(rolled(heavyDamage, prepareHeavy(3, 8), [armour, 3])).toEqual({
    outcome: wounds,
    sizes: [8, 8],
    lines: [`Armour ${armour} against class 3 impact 3 × 2 = 6: ${wounds} wounds`],
  });
});

test('beam dice of 1, 5 and 8 against 4 and 7, with a minor follow-up, deal 4 (Q32)', () => {
  const input = { quality: 8, skill: 8, dice: 3, screen: 0 };
  expect(rolled(beam, input, [4, 7, 1, 3, 4, 3, 5, 8])).toMatchObject({
    outcome: 4,
    lines: [
      'The gunner throws 4 and 7',
      '4 and 7 against 1: both are higher, a major success',
      '3 and 4 against 3: one is higher, a minor success',
      '4 and 7 against 5: one is higher, a minor success',
      '4 and 7 against 8: neither is higher, a failure',
    ],
  });
});
