import { describe, expect, test } from 'vitest';
import { execute, open } from '../../../src/battle/execute.ts';
import { explain } from '../../../src/dice/explain.ts';
import { scriptedFaces } from '../../../src/dice/generator.ts';
import { D20 } from '../../../src/rulesets/d20/index.ts';
import { deploy } from '../../../src/scenario/deploy.ts';
import { at, burst, drawn, move, shot, TORSO, TROOPER, table } from '../../table.ts';

/** A trooper has Ranged +2, saves of +2 and 8 hit points. On a torso the d8 is the severity. */
const printed = (picture: string, soldiers = {}, rest = {}) =>
  table(picture, { ruleset: D20, soldiers, ...rest });
const skilled = (levels) => ({ levels: { ...TROOPER.levels, ...levels } });
const impacts = (events) => events.filter(({ type }) => type === 'struck').map((e) => e.impact);
const logOf = (events) =>
  events.flatMap(({ type, trace, note, text }) =>
    type === 'rolled' ? explain(trace).map((step) => step.text) : (note?.text ?? text ?? []),
  );
const linesOf = (plan) =>
  plan.prospects[0].breakdown().rolls.map(({ headline, detail }) => `${headline}: ${detail}`);

const HERO = { hero: true };
const LEGS = 6;

function lost(game, command, dice) {
  game.play(command, dice);
  return game.sheet(1).pointsLost;
}

test('initiative is d20 + Reflex, with ties to Reflex, once a battle (H6, A9)', () => {
  const scenario = drawn('0.1.2', { soldiers: { 2: skilled({ physique: 5 }) } });
  let { battle } = open(D20, deploy(scenario, D20, false), scriptedFaces([10, 11, 8]));
  expect(battle.order).toEqual([1, 2, 0]);
  for (const _ of battle.order)
    ({ battle } = execute(D20, battle, { action: 'end-turn' }, scriptedFaces([])));
  expect(battle).toMatchObject({ round: 2, order: [1, 2, 0], turn: { soldier: 1 } });
});

describe('a shot', () => {
  test.each([
    [0, 10],
    [1, 9],
    [3, 8],
    [4, 8],
    [5, 7],
  ])('at level %i hits on %i, and a miss tests no nerve (H5, H7)', (level, face) => {
    const game = printed('0....1', { 0: skilled({ 'small-arms': level }) });
    expect(lost(game, shot(1), [face - 1])).toBe(0);
    game.pass();
    expect(lost(game, shot(1), [face, TORSO, 3])).toBe(3);
    expect(game.soldier(1).pinned).toBe(false);
  });

  test.each([
    ['arms that stay arms', 2, 3],
    ['arms moved to legs', 3, 4],
    ['legs out of reach of the torso', 8, 4],
    ['shoulders moved to the torso', 9, 5],
  ])('is moved by his skill without Aim, and never wraps: %s (H19)', (_, face, points) => {
    expect(lost(printed('0....1'), shot(1), [8, face, 5])).toBe(points);
  });

  test.each([
    ['torso to shoulders', [12, 5], 4],
    ['torso to head', [17, 5], 5],
    ['legs to arms', [LEGS, 5], 3],
    ['nowhere from mid-torso', [13], 0],
  ])('is moved out of full cover first: %s (H19)', (_, dice, points) => {
    const game = printed('0...C1');
    game.set(1, { exposed: true });
    expect(lost(game, shot(1), [8, ...dice])).toBe(points);
  });

  test('is previewed and logged roll by roll', () => {
    const game = printed('0...C1');
    game.set(1, { exposed: true });
    expect(linesOf(game.plan(burst(1)))).toEqual([
      'Hit on 11+: to total 10, with skill +2, recoil −3',
      'Location: torso, legs shielded; he may move it by 2',
      'Severity +1: weapon +2, burst +2, vest −3, location ±1',
    ]);
    expect(logOf(game.play(burst(1), [11, 17, 1]))).toEqual([
      '11 +2 skill −3 recoil = 10, needs 10: hit',
      'Location 17: torso, moved to the head',
      'Severity 1 +2 weapon +2 burst −3 vest +1 head = 3: 3 hit points lost',
      'loses 3 hit points, and has 5 left',
    ]);
  });
});

describe('a ducked target (H15, H18)', () => {
  test('cannot be shot at behind hard cover', () => {
    expect(printed('0...C1').refusal(shot(1))).toBe('no-line');
  });

  test('is reached through soft cover, as partial and at −2', () => {
    const game = printed('0...c1');
    expect(game.plan(shot(1)).reason).toMatch(/Shoot through his cover/);
    expect(lost(game, shot(1, 'through'), [8, TORSO, 4])).toBe(0);
    game.pass();
    expect(lost(game, shot(1, 'through'), [8, TORSO, 3, 5])).toBe(3);
  });

  test('has every part behind partial cover, and none if it is shot through', () => {
    expect(lost(printed('0...-1'), shot(1), [8, 20, 4])).toBe(0);
    expect(lost(printed('0...-1'), shot(1, 'through'), [8, 20, 5])).toBe(3);
  });
});

describe('hit points (H20)', () => {
  test('are never gained through armour', () => {
    const game = printed('0....1', { 1: { armour: 'heavy-armour' } });
    expect(impacts(game.play(shot(1), [8, TORSO, 1]))).toEqual(['armour']);
    expect(game.sheet(1).pointsLost).toBe(0);
  });

  test('cost him nothing until the last of 2 + 2 × Physique goes', () => {
    const game = printed('0....1');
    game.play(shot(1), [8, TORSO, 7]);
    expect(impacts(game.play(shot(0), [8, TORSO, 1]))).toEqual(['wound']);
    game.play(shot(1), [8, TORSO, 1]);
    expect(game.soldier(1).status).toBe('down');
  });
});

describe('a hero', () => {
  test.each([
    [4, { light: 1, severe: 0 }, 9],
    [5, { light: 0, severe: 1 }, 11],
    [7, { light: 0, severe: 1 }, 11],
  ])('at severity %i takes %j, and hits on %i (H20, H21)', (severity, wounds, face) => {
    const game = printed('0....1', { 1: HERO });
    game.play(shot(1), [8, TORSO, severity]);
    expect(game.sheet(1)).toMatchObject({ ...wounds, pointsLost: 0 });
    expect(linesOf(game.plan(shot(0)))[0]).toMatch(`Hit on ${face}+`);
  });

  test.each([
    [14, 'fighting'],
    [13, 'down'],
  ])('at −6 who rolls %i to stay conscious is %s (H21)', (face, status) => {
    const game = printed('0....1', { 1: HERO });
    game.set(1, { severe: 2 });
    game.pass([face]);
    expect(game.soldier(1).status).toBe(status);
  });

  test('dies of a mortal wound on a Con save under 15 (H22)', () => {
    const game = printed('0....1', { 1: HERO });
    game.play(shot(1), [8, TORSO, 8, 12]);
    expect(game.soldier(1).status).toBe('dead');
  });

  test('who makes it fights on for d12 rounds (H22)', () => {
    const game = printed('0....1', { 1: HERO });
    game.play(shot(1), [8, TORSO, 8, 13, 2]);
    expect(impacts(game.play(shot(0), [8, TORSO, 1]))).toEqual(['wound']);
    game.pass();
    expect(game.soldier(1).status).toBe('fighting');
    expect(logOf(game.pass())).toEqual(['bleeds to death']);
  });

  test.each([
    [[], 7],
    [['medkit'], 2],
  ])('is treated by a neighbour with First Aid 3 and %j on %i (H22)', (kit, face) => {
    const medic = { ...skilled({ 'first-aid': 3 }), kit };
    const game = printed('01...2', { 0: medic, 1: HERO }, { friends: 2 });
    const treat = { action: 'treat', target: 1 };
    game.set(1, { mortal: 2 });
    game.play(treat, [face - 1]);
    expect(game.refusal(treat)).toBe('unknown-action');
    game.pass();
    game.pass();
    game.play(treat, [face]);
    game.pass();
    game.pass();
    expect(game.soldier(1)).toMatchObject({ status: 'fighting', sheet: { mortal: 'treated' } });
  });
});

describe('a grenade (H13, H14)', () => {
  const THROW = { action: 'grenade', at: at(3, 0) };
  const bombing = (picture) => printed(picture, { 0: { grenades: 1 } });

  test('lands on 13, and wounds at +0 past cover, with no shift', () => {
    expect(lost(bombing('0.C1..'), THROW, [13, 12, 10, 8])).toBe(5);
  });

  test('is dived clear of on 13, to the nearest square outside it', () => {
    const game = bombing('0.C1..');
    expect(lost(game, THROW, [13, 13])).toBe(0);
    expect(game.soldier(1)).toMatchObject({ at: at(5, 0), pinned: false });
  });

  test('allows no save with nowhere to go', () => {
    expect(lost(bombing('0.C1.#'), THROW, [13, TORSO, 8])).toBe(6);
  });

  test('lands 5 ft off for each point missed', () => {
    const EAST = 3;
    const events = bombing('0..1.....').play(THROW, [9, EAST]);
    expect(events.find(({ type }) => type === 'exploded').at).toEqual(at(6, 0));
  });
});

describe('melee (H24)', () => {
  const STRIKE = { action: 'melee', target: 1 };

  test.each([
    [[], 9, 4],
    [['knife'], 7, 6],
    [['sword'], 7, 6],
    [['power-blade'], 7, 8],
  ])('with %j hits on %i, for %i on a 5 to the unmoved shoulders', (kit, face, points) => {
    const brawler = { ...skilled({ melee: 5, 'unarmed-combat': 1 }), kit };
    const game = printed('01', { 0: brawler, 1: { armour: 'none' } });
    expect(lost(game, STRIKE, [face - 1])).toBe(0);
    game.pass();
    expect(lost(game, STRIKE, [face, 10, 5])).toBe(points);
  });
});

describe('hacking (H25)', () => {
  const HACK = { action: 'hack', target: 1 };
  const facing = (picture, armour = 'heavy-exoskeleton') =>
    printed(picture, { 0: skilled({ 'sensors-ew': 3 }), 1: { armour } });

  test('takes one whole turn on a check of 15 with the whole level, through walls', () => {
    const game = facing('0....#....1');
    game.play(HACK, [11]);
    expect(game.battle().turn.soldier).toBe(1);
    game.pass();
    game.play(HACK, [12]);
    expect(game.battle()).toMatchObject({ round: 3, turn: { soldier: 0 } });
    game.pass();
    expect(game.battle().turn).toEqual({ soldier: 1, movePoints: 5, actions: 1 });
  });

  test('needs an exoskeleton within 10 squares', () => {
    expect(facing('0..........1').refusal(HACK)).toBe('out-of-reach');
    expect(facing('0.1', 'heavy-armour').refusal(HACK)).toBe('unknown-action');
  });
});

describe('in zero g', () => {
  const weightless = (under) => printed('.......0...1', {}, { gravity: false, under });

  test.each([burst(1), { action: 'auto', at: at(11, 0) }])(
    'an anchor holds $action unless he lets go (B14)',
    (command) => {
      const landing = (options) => weightless(':').plan({ ...command, options }).after.at.x;
      expect([landing([]), landing(['let-go'])]).toEqual([7, 5]);
    },
  );

  test('drift leaves no momentum, and floating gives no cover (B15)', () => {
    const game = weightless('.');
    game.play(shot(1), [1]);
    expect(impacts(game.play(shot(0), [8, TORSO, 1]))).toEqual(['wound']);
    expect(game.soldier(0)).toMatchObject({ at: at(5, 0), velocity: at(0, 0) });
  });
});

describe('a cone (H10)', () => {
  const cone = (action) => ({ action, at: at(5, 0) });

  test('attacks the exposed at −Recoil, for 15 rounds', () => {
    const game = printed('0....1');
    expect(lost(game, cone('auto'), [11, TORSO, 2])).toBe(2);
    expect(game.sheet(0).guns[0].loaded).toBe(15);
  });

  test('leaves the ducked alone until they show, attacks once, and stops no attack', () => {
    const game = printed('0...C1');
    game.play(cone('auto'));
    expect(impacts(game.play(shot(0), [11, 20, 2, 8, TORSO, 1]))).toEqual(['wound', 'wound']);
  });

  test('outlasts a wound to its owner', () => {
    const game = printed('0.....1 ....... 2......');
    game.play(cone('auto'), [1]);
    game.play(shot(0), [8, TORSO, 7]);
    expect(game.battle().watches).toHaveLength(1);
  });

  test('fired blind is −5 whatever the Recoil, and leaves him hidden', () => {
    const gunner = { ...skilled({ 'support-weapons': 3 }), weapons: [{ id: 'mmg', rounds: 30 }] };
    const game = printed('0C...1', { 0: gunner });
    expect(lost(game, cone('blind'), [13, TORSO, 1])).toBe(2);
    expect(game.refusal(shot(0))).toBe('no-line');
  });
});

describe('a held angle (H11)', () => {
  function holding() {
    const game = printed('0...C1.');
    game.play({ action: 'hold', at: at(5, 0) });
    return game;
  }

  test('fires first, and a mere wound does not stop the attack', () => {
    const game = holding();
    game.play(shot(0), [8, 20, 7, 8, TORSO, 2]);
    expect([game.sheet(1).pointsLost, game.sheet(0).pointsLost]).toEqual([7, 2]);
  });

  test('stops the attack of one whom it drops', () => {
    expect(impacts(holding().play(shot(0), [8, 20, 8]))).toEqual(['wound']);
  });

  test('fires once on one who moves, and a miss suppresses nobody', () => {
    const game = holding();
    expect(impacts(game.play(move(6, 0), [7]))).toEqual(['miss']);
    expect([game.battle().watches, game.refusal(shot(0))]).toEqual([[], undefined]);
  });
});
