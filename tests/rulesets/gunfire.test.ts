import { describe, expect, test } from 'vitest';
import { ARMOUR_IDS } from '../../src/roster/armour.ts';
import { WEAPON_IDS } from '../../src/roster/weapons.ts';
import {
  at,
  burst,
  HEAD,
  LIGHT_WOUND,
  MISS,
  move,
  percentages,
  shot,
  TORSO,
  table,
} from '../table.ts';

const carrying = (id: string, rounds = 30) => ({ soldiers: { 0: { weapons: [{ id, rounds }] } } });
const impacts = (events) => events.filter(({ type }) => type === 'struck').map((e) => e.impact);

describe('the forecast matches the table in the rules', () => {
  test.each([
    ['in the open', '0....1', [9, 27, 35, 25, 4]],
    ['firing from partial cover', '0...=1', [25, 31, 25, 17, 3]],
    ['firing from full cover', '0...C1', [49, 27, 14, 9, 1]],
  ])('%s', (_, picture, odds) => {
    const game = table(picture);
    game.set(1, { exposed: true });
    expect(Object.values(percentages(game.plan(shot(1))))).toEqual(odds);
  });

  test('from full cover, after Aim', () => {
    const game = table('0...C1');
    game.set(1, { exposed: true });
    game.play({ action: 'aim', target: 1 });
    game.play({ action: 'hold', at: at(2, 0) });
    game.set(1, { exposed: true });
    expect(Object.values(percentages(game.plan(shot(1))))).toEqual([16, 17, 38, 26, 3]);
  });
});

describe('a shot', () => {
  test('hits on 7 with skill 3, wounds, suppresses and spends a round', () => {
    const game = table('0....1');
    game.play(shot(1), [7, TORSO, 4]);
    expect(game.sheet(1)).toMatchObject({ light: 1, severe: 0, suppression: 1 });
    expect(game.sheet(0).guns[0]).toMatchObject({ loaded: 29, spare: 15 });
  });

  test('that misses suppresses only if the Combat die beats the range die (F4)', () => {
    const suppressionAfter = (dice) => {
      const game = table('0....1');
      game.play(shot(1), dice);
      return game.sheet(1).suppression;
    };
    expect([suppressionAfter([6, 4, 3]), suppressionAfter([6, 3, 3])]).toEqual([1, 0]);
  });

  test('suppresses even when armour holds (F3)', () => {
    const game = table('0....1', { soldiers: { 1: { armour: 'heavy-armour' } } });
    expect(impacts(game.play(shot(1), LIGHT_WOUND))).toEqual(['armour']);
    expect(game.sheet(1)).toMatchObject({ light: 0, suppression: 1 });
  });

  test('as a burst takes Recoil to hit, adds 2 to wound and spends 3 rounds (H9)', () => {
    const game = table('0....1');
    expect(impacts(game.play(burst(1), [9, 1, 1]))).toEqual(['miss']);
    game.pass();
    game.play(burst(1), [10, TORSO, 3]);
    expect(game.sheet(1).severe).toBe(1);
    expect(game.sheet(0).guns[0].loaded).toBe(24);
  });

  test('needs rounds, and a reload takes the loose spares', () => {
    const game = table('0....1');
    game.setGun(0, { loaded: 2, spare: 10 });
    expect(game.refusal(burst(1))).toBe('no-ammunition');
    game.play({ action: 'reload' });
    expect(game.sheet(0).guns[0]).toMatchObject({ loaded: 12, spare: 0 });
  });

  test('with an RPG takes −3, and two actions to reload (H1)', () => {
    const levels = { combat: 3, 'support-weapons': 3 };
    const game = table('0....1', {
      soldiers: { 0: { levels, weapons: [{ id: 'rpg', rounds: 2 }] } },
    });
    expect(impacts(game.play(shot(1), [9, 1, 1]))).toEqual(['miss']);
    const loaded = [1, 2].map(() => {
      game.pass();
      game.play({ action: 'reload' });
      return game.sheet(0).guns[0].loaded;
    });
    expect(loaded).toEqual([0, 1]);
  });

  test('needs a line, and a mode that the gun has', () => {
    expect(table('0..#..1').refusal(shot(1))).toBe('no-target');
    expect(table('0..1', carrying('shotgun')).refusal(burst(1))).toBe('unknown-action');
    expect(table('0..1', carrying('lmg')).refusal(shot(1))).toBe('unknown-action');
  });

  test.each(WEAPON_IDS.filter((id) => id !== 'grenade'))('can be made with the %s', (id) => {
    const game = table('0....1', carrying(id));
    const plans = [shot(1), burst(1), { action: 'launch', at: at(5, 0) }].map(game.plan);
    const { outcomes } = plans.find((plan) => !plan.refused).prospects[0];
    expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
    expect(outcomes.some(({ harm }) => harm > 0)).toBe(true);
  });

  test.each(ARMOUR_IDS.filter((id) => id !== 'none'))('does less harm through %s', (armour) => {
    const mortal = (worn) =>
      percentages(table('0..1', { soldiers: { 1: { armour: worn } } }).plan(burst(1))).mortal ?? 0;
    expect(mortal(armour)).toBeLessThan(mortal('none'));
  });
});

describe('cover', () => {
  test('leaves a ducked soldier only the nerve roll, against a d10 (F5)', () => {
    const game = table('0...C1');
    expect(Object.keys(percentages(game.plan(shot(1))))).toEqual(['miss', 'suppressed']);
    game.play(shot(1), [8, 1, 10]);
    expect(game.sheet(1).suppression).toBe(0);
  });

  test('shields the torso of a soldier who fires over it, but not his head (H15)', () => {
    const game = table('0...C1');
    game.set(1, { exposed: true });
    expect(impacts(game.play(shot(1), [20, TORSO, 1, 1, 1]))).toEqual(['cover']);
    game.play(shot(0), MISS);
    expect(impacts(game.play(shot(1), [20, HEAD, 1]))).toEqual(['wound']);
  });

  test.each([
    [[3, 1], 'wound'],
    [[4, 1, 1, 1], 'cover'],
  ])('that is partial lets a hit through on 1 to 3 (H16): %j', (dice, impact) => {
    expect(impacts(table('0...=1').play(shot(1), [20, TORSO, ...dice]))).toEqual([impact]);
  });

  test('that is soft can be shot through, for 2 less wound (H18)', () => {
    const game = table('0...c1');
    game.play(shot(1, 'through'), [20, TORSO, 3, 6]);
    expect(game.sheet(1)).toMatchObject({ light: 1, severe: 0 });
  });

  test('is one die better In Position, until he moves (Q11)', () => {
    const game = table('0=...1 ......');
    game.play({ action: 'in-position' });
    expect(game.plan(shot(0)).prospects[0].breakdown().rolls.at(-1).detail).toContain('cover d8');
    game.pass();
    game.play(move(0, 1));
    expect(game.sheet(0).inPosition).toBe(false);
  });
});

describe('lying prone (H17)', () => {
  test('is partial cover only beyond 50 ft', () => {
    const coverAt = (picture) => {
      const game = table(picture);
      game.set(1, { prone: true });
      return game.plan(shot(1)).prospects[0].breakdown().cover;
    };
    expect([coverAt('0......1'), coverAt('0.......1')]).toEqual(['No cover', 'Prone']);
  });

  test('is free, steadies a burst, and costs 2 points to rise from', () => {
    const game = table('0....1');
    game.play({ action: 'prone' });
    expect(game.battle().turn).toMatchObject({ movePoints: 5, actions: 1 });
    game.play(burst(1), [8, TORSO, 1]);
    game.pass();
    game.play({ action: 'rise' });
    expect(game.battle().turn.movePoints).toBe(3);
  });

  test('keeps him from firing over the cover beside him', () => {
    const game = table('0=...1');
    game.play({ action: 'prone' });
    expect(game.refusal(shot(1))).toBe('wrong-stance');
  });
});
