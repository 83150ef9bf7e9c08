import { describe, expect, test } from 'vitest';
import { at, shot, TORSO, TROOPER, table } from '../table.ts';

describe('a mortal wound (F7, H22)', () => {
  const MEDIC = { levels: { ...TROOPER.levels, science: 2, 'first-aid': 2 }, kit: ['medkit'] };
  const felled = (rounds: number) => {
    const game = table('0....1 .....2', { soldiers: { 2: MEDIC } });
    game.play(shot(1), [20, TORSO, 8, 13, rounds, 8]);
    return game;
  };

  test('drops him, and kills him when its clock runs out', () => {
    const game = felled(2);
    game.pass();
    expect(game.soldier(1).status).toBe('down');
    game.pass();
    game.pass();
    expect(game.soldier(1).status).toBe('dead');
  });

  test('is stopped by a friend’s First Aid, against a d4 with a medkit (F10)', () => {
    const game = felled(1);
    game.play({ action: 'treat', target: 1 }, [5, 1, 4]);
    expect(game.soldier(1)).toMatchObject({ status: 'down', sheet: { mortal: 'treated' } });
  });
});

describe('lesser wounds (H21)', () => {
  test('come off his d20 rolls', () => {
    const game = table('0....1');
    game.set(0, { light: 1, severe: 1 });
    expect(game.plan(shot(1)).prospects[0].breakdown().rolls[0].headline).toBe('Hit on 11+');
  });

  test.each([
    [{ light: 2, severe: 1 }, [], 'fighting'],
    [{ severe: 2 }, [14], 'fighting'],
    [{ severe: 2 }, [13], 'down'],
  ])('call for a save once past 5: %j, %j', (wounds, dice, status) => {
    const game = table('0....1');
    game.set(1, wounds);
    game.pass(dice);
    expect(game.soldier(1).status).toBe(status);
  });
});

describe('melee (F10)', () => {
  const FIGHTER = { levels: { ...TROOPER.levels, melee: 3 }, kit: ['power-blade'] };
  const soldiers = { 0: FIGHTER, 1: FIGHTER };

  test('gives a wound roll for each die that beats the defence', () => {
    const game = table('01', { soldiers });
    game.play({ action: 'melee', target: 1 }, [5, 5, 4, TORSO, 1, TORSO, 4]);
    expect(game.sheet(1)).toMatchObject({ light: 1, severe: 1, suppression: 1 });
  });

  test('does not reach round a corner', () => {
    expect(table('0# .1').refusal({ action: 'melee', target: 1 })).toBeDefined();
  });
});

describe('a grenade (H13, H14)', () => {
  const ARMED = { soldiers: { 0: { grenades: 1 } } };
  const toss = (x: number, y: number) => ({ action: 'grenade', at: at(x, y) });

  test('passes over cover, wounds at +4, and wrecks what is soft', () => {
    const game = table('0.c1...', ARMED);
    game.play(toss(3, 0), [12, 12, TORSO, 3]);
    expect([game.sheet(1).severe, game.sheet(0).grenades]).toEqual([1, 0]);
    expect(game.battle().board.terrain[2]).toBe('debris');
  });

  test('is dived clear of on a Reflex save', () => {
    const game = table('0.c1...', ARMED);
    game.play(toss(3, 0), [12, 13, 1, 1]);
    expect(game.soldier(1)).toMatchObject({ at: at(5, 0), sheet: { light: 0, severe: 0 } });
  });

  test('lands 5 ft away for each point missed, and the preview gives the chance', () => {
    const game = table('0..1......', ARMED);
    expect(game.plan(toss(3, 0)).remark).toContain('45%');
    const events = game.play(toss(3, 0), [8, 3]);
    expect(events.find(({ type }) => type === 'exploded').at).toEqual(at(6, 0));
  });

  test('bounces off a wall in zero g (B18)', () => {
    const game = table('####### 0...... ....... .......  ......1', { ...ARMED, gravity: false });
    const events = game.play(toss(4, -3), [20]);
    expect(events.find(({ type }) => type === 'exploded').at).toEqual(at(4, 4));
  });
});
