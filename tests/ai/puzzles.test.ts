import { describe, expect, test } from 'vitest';
import { slideOf } from '../../src/battle/flight.ts';
import { isHandhold } from '../../src/grid/board.ts';
import { lineOfFire } from '../../src/grid/cover.ts';
import { squaresOf } from '../../src/grid/route.ts';
import { includes } from '../../src/grid/square.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { at, TROOPER, table } from '../table.ts';
import { goal, turnOf } from './turns.ts';

const SUITED = { armour: 'spacesuit' };
const armed = (id: string, rounds = 9) => ({ weapons: [{ id, rounds }] });
const attackIn = (steps) =>
  steps.find(({ plan }) =>
    plan.prospects?.some(({ soldier, when }) => soldier !== plan.after.id && when === 'now'),
  );
const endOf = (steps) => steps.at(-1).plan.after;

describe('hard', () => {
  test.each(RULESETS)('takes the flank under $id', (ruleset) => {
    const game = table('....... .0.C1.. .......', { ruleset });
    const { plan } = attackIn(turnOf(game));
    expect(lineOfFire(game.battle().board, plan.after, game.soldier(1)).shelter).toBeNull();
  });

  test('rallies, then fires', () => {
    const game = table('0C~~~~1');
    game.set(0, { suppression: 1 });
    const steps = turnOf(game);
    expect(steps[0].action).toBe('rally');
    expect(attackIn(steps)).toBe(steps.at(-1));
  });

  test.each(RULESETS)('does not drift into space under $id', (ruleset) => {
    const soldiers = { 0: { ...SUITED, ...armed('lmg', 90) }, 1: SUITED };
    const game = table('0~~~~1', { ruleset, gravity: false, under: ':', soldiers });
    for (const { plan } of turnOf(game)) expect(plan.after.status).toBe('fighting');
  });

  test('passes up a shot whose recoil is safe now, but whose momentum is not', () => {
    const soldiers = { 0: { ...SUITED, ...armed('smg') }, 1: SUITED };
    const game = table('~0~~~~1', { gravity: false, under: ':', soldiers });
    const him = endOf(turnOf(game));
    expect(him.status).toBe('fighting');
    expect(slideOf(game.battle(), him)?.end).not.toBe('adrift');
  });

  test('shoots to reach the rail', () => {
    const soldiers = { 0: { ...SUITED, ...armed('battle-rifle') }, 1: SUITED };
    const rows = '~~~~~~~~~~~~ ~~~~~~~~~~## ~~~:~~0~~~#1 ~~~~~~~~~~## ~~~~~~~~~~~~';
    const game = table(rows, {
      gravity: false,
      under: '~',
      soldiers,
      ...goal('hold', { x: 3, y: 2 }),
    });
    const steps = turnOf(game);
    expect(steps.at(-1)).toMatchObject({ action: 'propel', options: ['gun'] });
    expect(endOf(steps).at).toEqual(at(3, 2));
  });

  test('rides a burst onto the objective', () => {
    const soldiers = { 0: { ...SUITED, ...armed('assault-rifle') }, 1: SUITED };
    const rows = '~~~~~~~~~~~~ ~~:~0~~~~~1~ ~~~~~~~~~~~~';
    const game = table(rows, {
      gravity: false,
      under: '~',
      soldiers,
      ...goal('hold', { x: 2, y: 1 }),
    });
    const steps = turnOf(game);
    expect(attackIn(steps)).toBeDefined();
    expect(endOf(steps).at).toEqual(at(2, 1));
  });

  test('puts its back to a wall before a burst', () => {
    const soldiers = { 0: { ...SUITED, ...armed('lmg', 9) }, 1: SUITED };
    const game = table('#:~~~~~~ ~:~~~~~1 ~0~~~~~~', { gravity: false, under: ':', soldiers });
    const { plan } = attackIn(turnOf(game));
    expect(plan.after.at).toEqual(at(1, 0));
    expect(isHandhold(game.battle().board, plan.after.at)).toBe(true);
  });

  test('does not walk into a known cone', () => {
    const crossesCorridor = (isLaid: boolean) => {
      const rows = '1...... ###~### ###~### ###~### ###0###';
      const soldiers = { 0: armed('smg', 30), 1: { weapons: [] } };
      const game = table(rows, { soldiers, ...goal('hold', { x: 6, y: 0 }) });
      if (isLaid) game.play({ action: 'auto', at: at(3, 0) });
      else game.play({ action: 'in-position' });
      const path = turnOf(game).flatMap(({ plan }) => (plan.route ? squaresOf(plan.route) : []));
      return includes(path, at(3, 0));
    };
    expect([crossesCorridor(false), crossesCorridor(true)]).toEqual([true, false]);
  });

  test('throws a grenade at a ducked enemy whom it cannot flank', () => {
    const game = table('0C~~C1', { soldiers: { 0: { grenades: 1, ...armed('carbine') } } });
    expect(attackIn(turnOf(game)).action).toBe('grenade');
  });

  test('pins the enemy whom a friend can then flank, and not his twin', () => {
    const rows = (friendAbove: boolean) =>
      [
        friendAbove ? '~~~1#....~' : '~~~~#....~',
        friendAbove ? '~~~...C2.~' : '~~~~~~C2.~',
        '~~~~~~~~~~',
        '0C~~~~####',
        '~~~~~~~~~~',
        friendAbove ? '~~~~~~C3.~' : '~~~...C3.~',
        friendAbove ? '~~~~#....~' : '~~~1#....~',
      ].join(' ');
    const targetWith = (friendAbove: boolean) =>
      attackIn(turnOf(table(rows(friendAbove), { friends: 2, soldiers: { 0: armed('lmg', 30) } })))
        .plan.prospects[0].soldier;
    expect([targetWith(true), targetWith(false)]).toEqual([2, 3]);
  });

  test('covers the door that an unseen enemy must come through', () => {
    const game = table('0C...+..1 .....####', {
      fog: true,
      ...goal('hold', { x: 3, y: 1 }, { sides: [1] }),
    });
    const { watch } = turnOf(game).at(-1).plan;
    expect(watch.squares).toContainEqual(at(4, 0));
  });

  test('covers the way by which a ducked enemy would step out for a shot', () => {
    const game = table('#######... #######.#. 0~~~~~~~C1', { soldiers: { 0: armed('dmr', 15) } });
    const { watch } = turnOf(game).at(-1).plan;
    expect(watch.squares).toContainEqual(at(7, 2));
  });

  test('does not spend its last rounds on keeping heads down', () => {
    const laysCone = (rounds: number) => {
      const game = table('0C~~~~~~~~C1 ~~~~~~~~~~C2', { soldiers: { 0: armed('smg', rounds) } });
      return turnOf(game).at(-1).plan.watch?.shape === 'cone';
    };
    expect([laysCone(90), laysCone(15)]).toEqual([true, false]);
  });

  test('works the console under fire only when time has run out', () => {
    const levels = { ...TROOPER.levels, technical: 3, computers: 3 };
    const job = { sides: [0], needed: 2, skill: 'computers', difficulty: 8 };
    const deedWith = (roundLimit: number) =>
      turnOf(
        table('-0~~~~~1', {
          roundLimit,
          soldiers: { 0: { levels } },
          ...goal('console', at(0, 0), job),
        }),
      ).at(-1).action;
    expect([deedWith(20), deedWith(1)]).toEqual(['burst', 'work']);
  });
});
