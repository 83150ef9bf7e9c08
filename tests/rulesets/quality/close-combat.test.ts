import { expect, test } from 'vitest';
import { battle, levels, lines, sizes } from './playing.ts';

const strike = (...options) => ({ action: 'melee', target: 1, options });

/** Combat d6, Melee d12, Unarmed Combat d4, against a better skill of d10. */
function brawl(kit, physique = 3) {
  const attacker = { kit, ...levels({ combat: 2, melee: 5, 'unarmed-combat': 1, physique }) };
  return battle('01', { soldiers: { 0: attacker, 1: levels({ melee: 2, 'unarmed-combat': 4 }) } });
}

test.each([
  ['fists', [], 3, [8, 4, 10, 6, 8]],
  ['a knife', ['knife'], 3, [6, 12, 10, 6, 10]],
  ['a power blade', ['power-blade'], 3, [6, 12, 10, 6, 12]],
  ['a power blade, shifted past d12', ['power-blade'], 4, [6, 12, 10, 4, 12]],
])('the dice of %s (Q25)', (_, kit, physique, dice) => {
  expect(sizes(brawl(kit, physique).play(strike(), [3, 2, 2, 1, 1]))).toEqual(dice);
});

test('wounds lower the Physique that he strikes and hurts with (Q17)', () => {
  const game = brawl(['knife']);
  game.set(0, { wounds: 2 });
  expect(sizes(game.play(strike('unarmed'), [3, 2, 2, 1, 1]))).toEqual([6, 4, 10, 6, 6]);
});

test('a major success is two impacts and a point, but no suppression (Q25, Q36)', () => {
  const game = brawl(['knife']);
  expect(lines(game.play(strike(), [3, 3, 2, 2, 3, 4, 8]))).toEqual([
    '3 and 3 against 2: both are higher, a major success',
    'Armour rolls 2',
    'Impact 3 against 2: 1 wound',
    'Impact 4 against 2: 2 wounds',
    'Physique 8 against 3 wounds: conscious',
    'takes 3 wounds',
  ]);
  expect([game.sheet(0).experience, game.sheet(1).suppression]).toEqual([{ melee: 1 }, 0]);
});

test('a botch jams nothing, and he may strike again', () => {
  const game = brawl(['knife']);
  game.play(strike(), [1, 1, 1]);
  expect([game.sheet(0).jammed, game.refusal(strike())]).toEqual([[], undefined]);
});

test('an untrained defender scores 1, and his cover die plays no part (Q1, Q25)', () => {
  const game = battle('01');
  game.set(1, { inPosition: true, evading: true });
  expect(sizes(game.play(strike(), [2, 1, 1]))).toEqual([8, 6, 8]);
});
