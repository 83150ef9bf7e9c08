import { describe, expect, test } from 'vitest';
import { apply } from '../../../src/battle/apply.ts';
import { witnessed } from '../../../src/battle/witness.ts';
import { ordnanceOf } from '../../../src/rulesets/quality/rules/gear.ts';
import { at, move } from '../../table.ts';
import {
  armed,
  BOTCH,
  battle,
  DROP,
  FAIL,
  fire,
  levels,
  lines,
  MAJOR,
  MINOR,
  order,
  sizes,
} from './playing.ts';

const GUNNERY = { combat: 3, 'vehicle-weapons': 4 };
const CANNON = { gun: { id: 'autocannon', size: 2 }, fireControl: 8, levels: GUNNERY };
const ROCKETEER = { ...armed('rpg'), ...levels({ 'support-weapons': 3 }) };

const vehicle = (kind, x, y, rest = {}) => ({ name: kind, kind, at: at(x, y), ...rest });
const gun = (target) => ({ action: 'fire-mount', target });
const missile = (target) => ({ action: 'missile', target });

/** Blue's soldier 0 has passed, so it is the turn of his vehicle, 1. */
function ours(picture, mine, theirs = [], rest = {}) {
  const game = battle(picture, { vehicles: [[mine], theirs], ...rest });
  if (game.battle().turn.soldier === 0) game.pass();
  return game;
}

/** Soldier 0 faces Orange's vehicle, which is numbered last. */
const against = (picture, theirs, soldier = ROCKETEER, rest = {}) =>
  battle(picture, { vehicles: [[], [theirs]], soldiers: { 0: soldier }, ...rest });

describe('gunnery (Q27)', () => {
  test.each([
    [6, 4, 6],
    [10, 3, 8],
  ])('fire control d%i and skill level %i roll a d%i', (fireControl, skill, die) => {
    const fittings = { ...CANNON, fireControl, levels: { combat: 2, 'vehicle-weapons': skill } };
    const game = ours('0.....1', vehicle('turret', 1, 0, fittings));
    expect(sizes(game.play(gun(2), FAIL))).toEqual([6, die, 4]);
    expect(game.refusal(gun(2))).toBe('spent');
  });

  test.each([
    [1, 60, 4],
    [1, 61, 6],
    [2, 61, 4],
  ])('class %i at %i squares meets a d%i, short ranges or not (Q12)', (size, squares, die) => {
    const turret = vehicle('turret', 1, 0, { ...CANNON, gun: { id: 'laser', size } });
    const game = ours(`0${'.'.repeat(squares)}1`, turret, [], { options: ['short-ranges'] });
    expect(sizes(game.play(gun(2), FAIL))[2]).toBe(die);
  });

  test('the driver lays the gun and earns the point, and a soldier takes its class (Q26, Q36)', () => {
    const soldiers = { 0: levels({ combat: 5, 'vehicle-weapons': 2 }) };
    const game = ours('0.....1', vehicle('rover', 0, 0, CANNON), [], { soldiers });
    expect(sizes(game.play(gun(2), [...MAJOR, 6, 1, 8]))).toEqual([12, 6, 4, 6, 8, 8]);
    expect([game.sheet(2).wounds, game.sheet(0).experience]).toEqual([2, { 'vehicle-weapons': 1 }]);
  });

  const launcher = (kind) =>
    ours('0.....1 .......', vehicle('turret', 1, 0, { ...CANNON, missiles: { guidance: 6 } }), [
      vehicle(kind, 6, 1, { ecm: 10 }),
    ]);

  test('a missile rolls guidance against ECM, and still fires when the gun has jammed', () => {
    const game = launcher('rover');
    game.play(gun(3), BOTCH);
    const events = game.play(missile(3), FAIL);
    expect(sizes(events)).toEqual([8, 6, 10]);
    expect(lines(events)).toEqual(['2 and 2 against ECM 2: neither is higher, a failure']);
  });

  test('an air target needs a lock, which a tie does not give and one missile uses up', () => {
    const lock = { action: 'lock-on', target: 3 };
    const missed = launcher('drone');
    expect(lines(missed.play(lock, [4, 4]))).toEqual(['Guidance 4 against ECM 4: no lock']);
    expect([missile(3), gun(3)].map(missed.refusal)).toEqual(['no-target', undefined]);
    const game = launcher('drone');
    expect(sizes(game.play(lock, [5, 4]))).toEqual([6, 10]);
    game.play(missile(3), FAIL);
    expect(game.sheet(1).lock).toBeNull();
  });
});

describe('armour (Q28)', () => {
  test('each mount has its impact', () => {
    const impacts = ['autocannon', 'laser', 'mass-driver', 'fusion-gun', 'missile']
      .map((id) => ordnanceOf(id, 3))
      .map(({ impact, multiplier }) => `d${impact}×${multiplier}`);
    expect(impacts).toEqual(['d10×3', 'd8×3', 'd12×3', 'd12×6', 'd12×1']);
  });

  test.each([
    [3, 'west', 12, '2 × 3 = 6'],
    [3, 'north-west', 12, '2 × 3 = 6'],
    [3, 'north', 12, '2 × 2 = 4'],
    [3, 'east', 12, '2 × 2 = 4'],
    [1, 'east', 12, '2'],
    [0, 'west', 6, '2'],
  ])(
    'class %i facing %s rolls a d%i as %s against a shot from the west',
    (armourClass, facing, die, roll) => {
      const game = against('0.....1', vehicle('turret', 4, 0, { armourClass, facing }));
      const events = game.play(fire(2), [...MINOR, 2, 2]);
      expect(sizes(events).slice(3)).toEqual([die, 12]);
      expect(lines(events)[1]).toBe(`Armour ${roll} against impact 2: holds`);
      expect(game.soldier(2).pinned).toBe(false);
    },
  );

  test.each([
    [[...MINOR, 3, 4], 'down'],
    [[...MINOR, 3, 6], 'down'],
    [[...MINOR, 3, 7], 'dead'],
    [[...MAJOR, 3, 2], 'down'],
    [[...MAJOR, 3, 4], 'dead'],
  ])('%j leaves it %s and a crate, and unnerves nobody', (dice, status) => {
    const game = against('0.....1', vehicle('turret', 4, 0, { armourClass: 1 }));
    const events = game.play(fire(2), dice);
    expect([game.soldier(2).status, game.battle().result]).toEqual([status, null]);
    expect(events).toContainEqual({ type: 'terrainChanged', at: at(4, 0), terrain: 'crate' });
  });

  test('small arms cannot harm a face of class 2, and roll one die against class 1 (A14)', () => {
    const walker = (facing) =>
      against('0.....1', vehicle('walker', 4, 0, { armourClass: 2, facing }), {});
    expect(lines(walker('west').play(fire(2), MAJOR))).toContain(
      'Small arms cannot harm that armour',
    );
    expect(sizes(walker('east').play(fire(2), [...MINOR, 9, 9])).slice(3)).toEqual([12, 10]);
  });

  test('a blast strikes a flank, and nobody strikes a vehicle in melee (A13)', () => {
    const tank = (x) =>
      against('0.....1', vehicle('rover', x, 0, { armourClass: 2, facing: 'west' }), {
        grenades: 1,
      });
    expect(lines(tank(3).play(order('grenade', 3, 0), [...MINOR, 8, 8]))[1]).toBe(
      'Armour 8 against impact 8: holds',
    );
    expect(tank(1).refusal({ action: 'melee', target: 2 })).toBe('unknown-action');
  });
});

describe('the crew of a wreck (Q29, A14)', () => {
  /** A class 2 gun against a rover with soldiers 2 and 3 aboard. Soldier 4 is out of sight. */
  const ambush = (crewman = {}) =>
    ours('0....12#3 .......#.', vehicle('turret', 1, 0, CANNON), [vehicle('rover', 5, 0)], {
      soldiers: { 1: crewman, 2: { at: at(5, 0) } },
    });

  test.each([
    ['disabled', [3, 2], '3', 2],
    ['destroyed', [1, 2], '3 × 2 = 6', 4],
  ])('%s, it throws them out with a hit of the gun’s class', (word, hit, impact, wounds) => {
    const game = ambush();
    const each = [4, 3, 8, 8];
    expect(lines(game.play(gun(5), [...MINOR, ...hit, ...each, ...each])).slice(2, 4)).toEqual([
      `is ${word}`,
      `Armour 4 against class 2 impact ${impact}: ${wounds} wounds`,
    ]);
    const crew = [2, 3].map(game.soldier);
    expect(crew).toMatchObject(Array(2).fill({ status: 'fighting', sheet: { wounds } }));
    expect(
      new Set([at(5, 0), ...crew.map((hand) => hand.at)].map(({ x, y }) => `${x} ${y}`)).size,
    ).toBe(3);
  });

  test('a survivor tests his morale once, with a crew’s Leadership, though a crewmate falls (Q23)', () => {
    const game = ambush(levels({ driving: 4, endurance: 3 }));
    const events = game.play(gun(5), [...MINOR, 3, 2, ...[4, 3, 8, 3], ...[4, 3, 1]]);
    expect(lines(events).filter((line) => line.includes('Leadership'))).toEqual([
      '3 does not beat Leadership 2 + 1',
    ]);
    expect([game.sheet(2).moraleLost, game.soldier(3).status]).toEqual([1, 'down']);
  });
});

describe('driving (Q30, A13)', () => {
  test('boarding ends his turn, and the vehicle acts from the next round', () => {
    const game = battle('0.....1', { vehicles: [[vehicle('walker', 1, 0)], []] });
    game.play({ action: 'board', target: 1 });
    expect([game.battle().turn.soldier, game.battle().result]).toEqual([2, null]);
    game.pass();
    expect(game.battle().order).toEqual([1, 2]);
  });

  test('he gets out beside it, which leaves it idle', () => {
    const game = ours('0.....1', vehicle('rover', 0, 0));
    expect(game.refusal(order('leave', 2, 0))).toBe('out-of-reach');
    game.play(order('leave', 1, 0));
    expect(game.soldier(0)).toMatchObject({ status: 'fighting', at: at(1, 0) });
    game.pass();
    expect(game.battle().order).toEqual([0, 2]);
  });

  test('nobody boards a full vehicle or an enemy’s', () => {
    const vehicles = [[vehicle('walker', 1, 0)], [vehicle('rover', 0, 1)]];
    const game = battle('01...2 ......', { friends: 2, vehicles });
    expect([2, 4].map((target) => game.refusal({ action: 'board', target }))).toEqual([
      'unknown-action',
      'unknown-action',
    ]);
  });

  test('a hull faces its last step, turns for a point, and keeps its facing as it fires', () => {
    const game = ours('0...........1 .............', vehicle('rover', 0, 0, CANNON));
    expect(game.refusal(move(10, 0))).toBe('out-of-reach');
    game.play(move(0, 1));
    expect(game.soldier(1).facing).toEqual(at(0, 1));
    game.play(order('face', 0, 0));
    expect(game.battle().turn).toMatchObject({ actions: 1, unspent: 7 });
    game.play(gun(2), [2, 2]);
    expect(game.soldier(1).facing).toEqual(at(0, -1));
  });

  test('a turret stays put, and turns as it fires', () => {
    const game = ours('0.....1', vehicle('turret', 1, 0, { ...CANNON, facing: 'west' }));
    expect(game.refusal(move(2, 0))).toBe('out-of-reach');
    game.play(gun(2), FAIL);
    expect(game.soldier(1).facing.x).toBeGreaterThan(0);
  });

  test('in zero g a drone flies and feels no recoil, and a rover cannot move', () => {
    const weightless = (mine) => ours('0.......1', mine, [], { gravity: false, under: ':' });
    expect(weightless(vehicle('rover', 0, 0)).refusal(move(1, 0))).toBe('floating');
    const game = weightless(vehicle('drone', 2, 0, CANNON));
    game.play(move(4, 0));
    game.play(gun(2), FAIL);
    expect(game.soldier(1).at).toEqual(at(4, 0));
  });

  test('a drone flies over a crate, and gets no cover from it', () => {
    const game = ours('0.C.C...1', vehicle('drone', 1, 0));
    expect(game.refusal(move(2, 0))).toBe('out-of-reach');
    game.play(move(3, 0));
    game.pass();
    expect(sizes(game.play(fire(1), FAIL))).toEqual([8, 8, 4]);
  });

  test('a side routs by its soldiers alone (B22)', () => {
    const game = against('0...1..', vehicle('turret', 6, 0, CANNON), {});
    game.play(fire(1), DROP);
    expect(game.battle().result).toEqual({ winner: 0, reason: 'rout' });
  });
});

describe('in fog', () => {
  /** The events of one command that Orange is told of. */
  function told(game, command, dice = []) {
    let state = game.battle();
    return game.play(command, dice).flatMap((event) => {
      const seen = witnessed(state, event, 1);
      state = apply(state, event);
      return seen ?? [];
    });
  }

  test('an unseen vehicle drives, turns and sets down its crew unseen', () => {
    const game = ours('0...#.1', vehicle('rover', 0, 0), [], { fog: true });
    const events = [move(2, 0), order('face', 0, 0), order('leave', 3, 0)].flatMap((each) =>
      told(game, each),
    );
    expect(events.map(({ type }) => type)).toEqual(['turnBegan']);
    expect([game.view(1).soldiers.map(({ id }) => id), game.view(1).markers]).toEqual([[2], []]);
  });

  test('a seen vehicle sets down its crew into the dark unseen', () => {
    const dark = { fog: true, zones: [{ x: 0, y: 1, light: false }] };
    const game = ours('0....1 ......', vehicle('rover', 0, 0), [], dark);
    const events = told(game, order('leave', 0, 1));
    expect(game.view(1).soldiers.map(({ id }) => id)).toEqual([1, 2]);
    expect(events.filter(({ type }) => type === 'disembarked')).toEqual([]);
  });

  test('a soldier seen boarding is lost with the vehicle, and nobody is told when he gets out', () => {
    const game = battle('0....1 .##### .##### .#####', {
      fog: true,
      vehicles: [[vehicle('rover', 1, 0)], []],
    });
    game.play({ action: 'board', target: 1 });
    game.pass();
    game.play(move(0, 2));
    const known = () => [game.view(1).soldiers.map(({ id }) => id), game.view(1).roster];
    const before = known();
    expect(before[0]).toEqual([2]);
    expect(told(game, order('leave', 0, 3)).filter(({ type }) => type === 'lost')).toEqual([]);
    expect(known()).toEqual(before);
  });

  test('an unseen drone can be neither fired at nor locked on', () => {
    const turret = vehicle('turret', 1, 0, { ...CANNON, missiles: { guidance: 8 } });
    const game = ours('0...#.1', turret, [vehicle('drone', 5, 0)], { fog: true });
    const commands = [gun(3), missile(3), { action: 'lock-on', target: 3 }];
    expect(commands.map(game.refusal)).toEqual(Array(3).fill('no-target'));
  });

  test('an empty vehicle sees nothing for its side', () => {
    const game = battle('0#...1', { fog: true, vehicles: [[vehicle('rover', 2, 0)], []] });
    expect(game.view(0).soldiers.map(({ id }) => id)).toEqual([0, 1]);
  });
});
