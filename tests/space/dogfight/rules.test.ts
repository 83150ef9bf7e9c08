import { describe, expect, test } from 'vitest';
import { speedModifier } from '../../../src/space/dogfight/tables.ts';
import { A_FIRST, by, FAILS, table, WINS } from './table.ts';

const DEFENCE = { stance: 'defence' };
const rack = (number, lock) => ({ name: 'Missile', dice: 2, bonus: 0, count: 2, number, lock });
const RELAY = { message: 3, speeds: { slow: 0, cruise: 0, fast: 0 }, guns: [], handling: -4 };

/** A is on the tail of B, who is on full defence. */
function hunting(own = {}, his = {}) {
  const game = table([own], [his]);
  game.fly([{}, DEFENCE], [...by(7), 6, 6, 1, 1]);
  return game;
}

describe('the exchange', () => {
  test('the better pass attacks first, and the winner fires at the defender’s pass (U21, U24)', () => {
    const game = table();
    game.fly([{}, {}], [...by(2), ...by(3), ...by(5), ...by(2)]);
    expect(game.prompt()).toMatchObject({ action: 'reversal', craft: 0 });
    game.give();
    expect(game.give({}, [4, 4])[0]).toBe('8 against SN 10 −2 defender’s pass = 8: fails');
  });

  test('on equal passes the faster goes first (U21)', () => {
    const log = table().fly([{}, { speed: 'fast' }], [...FAILS, 6, 6, 1, 1, ...FAILS, ...FAILS]);
    expect(log).toContain('Initiative: B, then A');
  });

  test('a tie holds him off and gives a counter, and a second failure ends the round (U24)', () => {
    const game = table();
    const log = game.fly([{}, {}], [...A_FIRST, ...by(3), ...by(3), ...FAILS]);
    expect(log.filter((line) => line.startsWith('cannot get on'))).toHaveLength(2);
    expect(game.view().round).toBe(2);
  });

  test('full defence neither attacks nor counters (U22)', () => {
    const game = table();
    game.fly([{}, DEFENCE], FAILS);
    game.fly([DEFENCE, DEFENCE], []);
    expect(game.view().round).toBe(3);
  });

  test('the speed table turns at its printed figures (U22)', () => {
    const differences = [25, 26, 50, 51, 100, 101, 250, 251, 400, -401];
    expect(differences.map(speedModifier)).toEqual([0, -1, -1, -2, -2, -3, -3, -4, -4, -5]);
  });

  test('the approach modifies the defender, in the first round only (U22)', () => {
    const game = table([{}], [{}], { approach: 6 });
    const round = () => game.fly([{}, DEFENCE], [...by(1), ...by(1)]);
    expect(round()).toContain('9 against SN 10 +3 stance −2 approach = 11: passes by 2');
    expect(round()).toContain('9 against SN 10 +3 stance = 13: passes by 4');
  });

  test('afterburners replace the speed row for their pilot, and for a turret on him (U22, U23)', () => {
    const game = table([{}], [{ turret: { name: 'Turret', dice: 1, bonus: 0 } }]);
    const orders = [{ afterburner: 'on', stance: 'attack' }, DEFENCE];
    expect(game.fly(orders, [1, 2, ...FAILS, 2, 2]).filter((line) => line.includes('SN'))).toEqual([
      '3 against SN 10 −6 afterburner = 4: passes by 1',
      '11 against SN 10 −4 speed difference +3 stance = 9: fails',
      '4 against SN 10 −6 afterburner = 4: fails',
    ]);
    expect(game.give({}, FAILS)[0]).toContain('SN 10 −6 afterburner +2 full attack = 6');
    expect(game.plan({ afterburner: 'on' }).refused).toBe('spent');
  });

  test('a wingman on his tail costs a pilot his turn', () => {
    const game = table([{}, {}], [{}, {}]);
    const orders = [{ target: '2' }, DEFENCE, { target: '1' }, DEFENCE];
    game.fly(orders, [...A_FIRST, ...WINS]);
    game.give();
    expect(game.give({ weapon: 'hold' })).toContain('cannot attack with A behind');
  });
});

describe('guns', () => {
  test('worked example: three sets are three rolls, each at −2 (U25)', () => {
    const game = hunting();
    const log = game.give({ weapon: 'barrage-123' }, [4, 4, 3, 4, 2, 3, 1, 2, 3]);
    expect(log.filter((line) => line.includes('SN 10 −2 barrage = 8'))).toHaveLength(3);
    expect([game.craft(1).hull, game.craft(0).bursts]).toEqual([60 - 3 - 8, [1, 1, 1]]);
  });

  test.each([
    ['glances for 3', by(2), 3],
    ['deals at most 20', [...by(6), 3, 3], 20],
  ])('worked example: 3d6+2 %s (U26)', (_, dice, damage) => {
    const game = hunting();
    game.give({}, dice);
    expect(game.craft(1).hull).toBe(60 - damage);
  });

  test('a critical hit puts a system out until a round of full defence (U26, U30)', () => {
    const game = table();
    game.fly([{}, {}], [...A_FIRST, ...WINS]);
    game.give();
    game.give({}, [...by(6), 2, 3, 1]);
    game.give();
    expect(
      [{ speed: 'fast' }, { afterburner: 'on' }].map((each) => game.plan(each).refused),
    ).toEqual(['jammed', 'jammed']);
    game.give(DEFENCE, FAILS);
    expect(game.craft(1).faults).toEqual([]);
  });

  test('a fumble jams the set (U5)', () => {
    const game = hunting();
    game.give({}, [6, 6, ...FAILS]);
    game.fly([{}, DEFENCE], [...by(7), 6, 6, 1, 1]);
    expect(game.plan({ weapon: 'guns-1' }).refused).toBe('jammed');
  });
});

describe('missiles', () => {
  const again = (game) => game.fly([{}, DEFENCE], [...by(7), 6, 6, 1, 1]);

  test('worked example: lock 2 fires next round if he is in position again (U27)', () => {
    const game = hunting({ racks: [rack(10, 2)] });
    expect(game.plan({ weapon: 'missile-1' }).reason).toContain('Lock 1 of 2');
    game.give({ weapon: 'hold' });
    again(game);
    game.give({ weapon: 'missile-1' }, [...by(1), 3, 4, 6, 6]);
    expect(game.craft(1).hull).toBe(53);
  });

  test('a round out of position starts the lock again (U27)', () => {
    const game = hunting({ racks: [rack(10, 2)] });
    game.give({ weapon: 'hold' });
    game.fly([{}, DEFENCE], FAILS);
    again(game);
    expect(game.plan({ weapon: 'missile-1' }).reason).toContain('Lock 1 of 2');
  });

  test.each([
    [null, 'SN 10 −5 unguided = 5'],
    [9, 'SN 9 −2 out of position = 7'],
  ])('one that needs no lock (SN %s) can go after a lost manoeuvre (U27)', (number, sum) => {
    const game = table([{ racks: [rack(number, 0)] }]);
    game.fly([{}, DEFENCE], FAILS);
    expect(game.give({ weapon: 'missile-1' }, FAILS).join()).toContain(sum);
  });

  test.each([
    ['a greater pass draws it off', by(0), 60],
    ['an equal pass does not', [5, 6, 1, 1, 6, 6], 58],
  ])('a decoy is spent, and %s (U28)', (_, dice, hull) => {
    const game = hunting({ racks: [rack(10, 1)] }, { decoys: 1 });
    game.give({ weapon: 'missile-1' });
    game.give({ evasion: 'decoy' }, [...by(2), ...dice]);
    expect(game.craft(1)).toMatchObject({ hull, decoys: 0 });
  });

  test('a still target takes no −5, dodges at +3 if it moves, and is then a moving one (U27)', () => {
    const raider = { racks: [rack(null, 0)], speeds: { slow: 25, cruise: 25, fast: 25 } };
    const game = table([raider, raider], [RELAY]);
    game.fly([{}, {}], A_FIRST);
    game.give({ weapon: 'missile-1' });
    expect(game.give({ evasion: 'dodge' }, [...by(3), 3, 3])).toEqual(
      expect.arrayContaining([
        '7 against SN 10: passes by 3',
        '6 against SN 10 −4 handling +3 was still = 9: passes by 3',
        'dodges the missile',
      ]),
    );
    expect(game.give({ weapon: 'missile-1' }, FAILS).join()).toContain('−5 unguided');
    expect(game.craft(2)).toMatchObject({ hull: 60, sent: 0, hasMoved: false });
  });
});

describe('stunts (U29)', () => {
  test.each([
    ['two Moderate rolls swap hunted and hunter', [3, 3, 3, 3], 1, 'SN 10: fails'],
    ['a failure helps the hunter', [3, 3, 3, 4], 0, '+2 botched reversal = 12'],
  ])('in a reversal, %s', (_, dice, shooter, sum) => {
    const game = table();
    game.fly([{}, {}], [...A_FIRST, ...WINS]);
    game.give({ stunt: 'reversal' }, dice);
    expect(game.prompt()).toMatchObject({ action: 'fire', craft: shooter });
    expect(game.craft(1 - shooter).tailing).toBeNull();
    expect(game.give({}, shooter ? FAILS : [6, 6, 1, 1])[0]).toContain(sum);
  });

  test('closing in leaves only guns, which ignore the defender’s pass', () => {
    const game = table([{ racks: [rack(10, 1)] }]);
    game.fly([{}, DEFENCE], [...by(7), 5, 5]);
    game.give({ weapon: 'close' }, [3, 3, 3, 3]);
    expect(game.plan({ weapon: 'missile-1' }).refused).toBe('unknown-option');
    expect(game.give({}, [5, 6])[0]).toContain('SN 10 +3 point blank = 13');
  });

  test('a scorch needs no guns, and always hits a system', () => {
    const game = hunting({ guns: [] });
    const log = game.give({ weapon: 'scorch' }, [3, 3, 3, 3, 1, 2, 3, 2]);
    expect(game.craft(1).hull).toBe(52);
    expect(log).toContain('2: the thrusters');
  });
});

describe('the end (U30)', () => {
  test('a barrage stops at the kill', () => {
    const game = hunting({}, { hull: 3 });
    game.give({ weapon: 'barrage-12' }, [4, 4]);
    expect(game.view().result).toEqual({ winner: 0, reason: 'rout' });
  });

  test('the clock gives it to the sounder side', () => {
    const game = table([{}], [{}], { roundLimit: 1 });
    game.fly([DEFENCE, {}], [...by(7), 6, 6, 1, 1]);
    game.give({}, by(1));
    expect(game.view().result).toEqual({ winner: 1, reason: 'limit' });
  });

  test('a relay that is left alone sends its message', () => {
    const game = table([{}], [RELAY]);
    for (let round = 0; round < RELAY.message; round++) game.give(DEFENCE);
    expect(game.view().result).toEqual({ winner: 1, reason: 'objective' });
  });
});

test('the odds of the orders are those of the dice', () => {
  const { forecasts, contingencies } = table().plan({ stance: 'defence' }).consequences();
  const rolls = [1, 2, 3, 4, 5, 6].flatMap((one) => [1, 2, 3, 4, 5, 6].map((two) => one + two));
  const pass = (number, roll) => (roll === 12 ? 0 : Math.max(0, number - roll));
  const wins = rolls.flatMap((his) =>
    rolls.filter((own) => own > 2 && pass(10, his) > pass(13, own)),
  );
  expect(forecasts[0].outcomes.at(-1)).toMatchObject({
    id: 'hunted',
    chance: expect.closeTo(wins.length / 36 ** 2, 9),
  });
  expect(contingencies[0].rows[1][2]).toBe(`0 / ${Math.round((100 * wins.length) / 36 ** 2)}%`);
});
