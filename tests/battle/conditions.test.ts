import { describe, expect, test } from 'vitest';
import { choicesFor } from '../../src/ai/choices.ts';
import { situationOf } from '../../src/battle/check.ts';
import { pendingSwitches } from '../../src/battle/switches.ts';
import { hasGravity } from '../../src/grid/board.ts';
import { ROLL_UNDER } from '../../src/rulesets/2d6/index.ts';
import { D20 } from '../../src/rulesets/d20/index.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { QUALITY } from '../../src/rulesets/quality/index.ts';
import { at, LIGHT_WOUND, MISS, move, shot, table } from '../table.ts';

const armed = (id: string, ...mods: string[]) => ({ weapons: [{ id, rounds: 30, mods }] });
const row = (gap: number) => `0${'.'.repeat(gap - 1)}1`;
const sees = (game, side: number, id: number) =>
  game.view(side).soldiers.some((each) => each.id === id);
const LIGHT = { action: 'flashlight' };
const SUITED = { armour: 'spacesuit' };

describe('darkness', () => {
  const dark = (gap: number, rest = {}) =>
    table(row(gap), {
      fog: true,
      light: false,
      soldiers: { 0: armed('carbine', 'flashlight') },
      ...rest,
    });

  test('hides a soldier beyond 3 squares', () => {
    expect([3, 4].map((gap) => sees(dark(gap), 0, 1))).toEqual([true, false]);
  });

  test('hides only those who stand in it', () => {
    const game = dark(9, { zones: [{ x: 9, y: 0, light: true }] });
    expect([sees(game, 0, 1), sees(game, 1, 0)]).toEqual([true, false]);
  });

  test.each([
    [12, true],
    [13, false],
  ])('at %i squares a flashlight shows the enemy: %s, and always its bearer', (gap, shown) => {
    const game = dark(gap);
    game.play(LIGHT);
    expect([sees(game, 0, 1), sees(game, 1, 0)]).toEqual([shown, true]);
    expect(game.refusal(LIGHT)).toBe('spent');
  });

  test('a shot shows the shooter until his next turn begins', () => {
    const game = dark(9, { zones: [{ x: 9, y: 0, light: true }] });
    game.play(shot(1), MISS);
    expect(sees(game, 1, 0)).toBe(true);
    game.pass();
    expect(sees(game, 1, 0)).toBe(false);
    expect(game.view(1).markers).toMatchObject([{ id: 0, at: at(0, 0) }]);
  });

  test.each(RULESETS)('with fog off, under $id, it still stops a shot', (ruleset) => {
    const game = dark(6, { fog: false, ruleset });
    const shots = () => choicesFor(ruleset, situationOf(game.view()), 'shot');
    expect(shots()).toEqual([]);
    game.play(LIGHT);
    expect(shots()[0].command.target).toBe(1);
  });

  test('a held angle is not set off by someone unseen', () => {
    const game = dark(9);
    game.play({ action: 'hold', at: at(5, 0) });
    game.play(move(4, 0));
    expect(game.battle().watches).toHaveLength(1);
    game.pass();
    game.play({ action: 'hold', at: at(4, 0) });
    game.play(move(3, 0), MISS);
    expect(game.battle().watches).toEqual([]);
  });
});

describe('noise', () => {
  /** He fires at nothing from behind a wall, held by the one at his back. */
  function isHeard(gap: number, gear, rest = {}) {
    const game = table(`#0#${'.'.repeat(gap - 2)}1`, {
      fog: true,
      gravity: false,
      soldiers: { 0: { ...gear, ...SUITED }, 1: SUITED },
      ...rest,
    });
    game.play({ action: 'propel', at: at(0, 0), options: ['gun'] });
    return game.view(1).markers.some((marker) => marker.id === 0 && marker.at.x === 1);
  }

  test('marks a shooter within 20 squares', () => {
    expect([20, 21].map((gap) => isHeard(gap, armed('carbine')))).toEqual([true, false]);
  });

  test('with a silencer, within 4', () => {
    expect([4, 5].map((gap) => isHeard(gap, armed('carbine', 'silencer')))).toEqual([true, false]);
  });

  test('never for a bow, or in vacuum', () => {
    expect([isHeard(2, armed('bow')), isHeard(2, armed('carbine'), { air: false })]).toEqual([
      false,
      false,
    ]);
  });
});

describe('vacuum', () => {
  const outside = (picture: string, rest = {}) =>
    table(picture, { air: false, soldiers: { 0: SUITED, 1: SUITED, 2: SUITED }, ...rest });
  const rounds = (game, count: number) => {
    for (let turns = 0; turns < 2 * count; turns++) game.pass();
  };

  test.each(RULESETS)('under $id, only airtight armour enters it', (ruleset) => {
    const enters = (armour: string) =>
      table('0....1', {
        ruleset,
        zones: [{ x: 2, y: 0, air: false }],
        soldiers: { 0: { armour } },
      }).refusal(move(2, 0));
    expect(['vest', 'spacesuit'].map(enters)).toEqual(['no-air', undefined]);
  });

  test.each([
    [FUSED, 'single', LIGHT_WOUND],
    [D20, 'single', LIGHT_WOUND],
    [QUALITY, 'fire', [8, 8, 1, 3, 4, 1, 8]],
    [ROLL_UNDER, 'fire', [2, 3, 1, 1, 1]],
  ])('a wound there breaches the suit, case %#', (ruleset, action, dice) => {
    const game = outside('0....1', { ruleset });
    game.play({ action, target: 1 }, dice);
    expect(game.soldier(1)).toMatchObject({ breached: true, status: 'fighting' });
  });

  test('a wound in air breaches nothing', () => {
    const game = outside('0....1', { air: true });
    game.play(shot(1), LIGHT_WOUND);
    expect(game.soldier(1).breached).toBe(false);
  });

  test.each([
    ['breached', SUITED, { breached: true }],
    ['unsuited', {}, {}],
  ])('%s, he passes out as his third turn ends', (_, gear, state) => {
    const game = outside('0....1', { soldiers: { 0: gear, 1: SUITED } });
    game.set(0, {}, state);
    rounds(game, 2);
    expect(game.soldier(0).status).toBe('fighting');
    game.pass();
    expect(game.soldier(0).status).toBe('down');
  });

  test('he or a neighbour patches it with an action', () => {
    const game = outside('01...2', { friends: 2 });
    for (const id of [0, 1]) game.set(id, {}, { breached: true, gasps: 2 });
    game.play({ action: 'patch', target: 0 });
    expect(game.soldier(0)).toMatchObject({ breached: false, gasps: 0, status: 'fighting' });
    expect(game.refusal({ action: 'patch', target: 0 })).toBe('out-of-reach');
  });

  test('one who is caught in it may cross it, and reaching air restores him', () => {
    const game = table('0....1', { zones: [{ x: 0, y: 0, width: 3, air: false }] });
    rounds(game, 2);
    game.play(move(3, 0));
    game.pass();
    expect(game.soldier(0)).toMatchObject({ gasps: 0, status: 'fighting' });
  });

  test('holding every turn is no way to hold his breath', () => {
    const game = table('0....1', { ruleset: ROLL_UNDER, zones: [{ x: 0, y: 0, air: false }] });
    game.play({ action: 'hold-turn' });
    game.play({ action: 'hold-turn' });
    expect([game.battle().round, game.soldier(0).gasps]).toEqual([2, 1]);
  });
});

describe('a manoeuvring pack', () => {
  const OPEN = '....... ....... .0..... ....... ......1';
  const packed = { gravity: false, soldiers: { 0: { kit: ['manoeuvring-pack'] } } };

  test.each(RULESETS)(
    'under $id, moves a floater as under gravity, and gives him no speed',
    (ruleset) => {
      expect(table(OPEN, { ruleset, gravity: false }).refusal(move(4, 1))).toBe('floating');
      const game = table(OPEN, { ruleset, ...packed });
      game.play(move(4, 1));
      expect(game.soldier(0)).toMatchObject({ at: at(4, 1), velocity: at(0, 0) });
    },
  );

  test('anchors nothing', () => {
    expect(table(OPEN, packed).plan(shot(1)).kick.flight).not.toBeNull();
  });

  test('loses its speed on reaching a handhold', () => {
    const game = table('0..:..1', packed);
    game.set(0, {}, { velocity: at(1, 0) });
    game.play(move(3, 0));
    expect(game.soldier(0).velocity).toEqual(at(0, 0));
  });
});

describe('a switch', () => {
  test('on a round takes gravity away, and with it lying prone', () => {
    const game = table('0....1', { switches: [{ label: 'Spin down', round: 2, gravity: false }] });
    game.play({ action: 'prone' });
    game.pass();
    expect(hasGravity(game.battle().board, at(0, 0))).toBe(true);
    game.pass();
    expect([hasGravity(game.battle().board, at(0, 0)), game.sheet(0).prone]).toEqual([
      false,
      false,
    ]);
  });

  test('that brings gravity stops a floater, and loses whoever is in space', () => {
    const game = table('0.1~..2', {
      friends: 2,
      gravity: false,
      switches: [{ label: 'Burn', round: 2, gravity: true }],
    });
    game.pass();
    game.pass();
    game.set(0, {}, { velocity: at(1, 0) });
    game.set(1, {}, { at: at(3, 0) });
    game.pass();
    expect(game.soldier(0)).toMatchObject({ at: at(0, 0), velocity: at(0, 0) });
    expect(game.soldier(1).status).toBe('adrift');
  });

  test.each([
    [FUSED, [2, 2, 4], [5, 2, 4]],
    [QUALITY, [2, 2, 4], [5, 2, 4]],
    [D20, [6], [7]],
    [ROLL_UNDER, [5, 5], [5, 4]],
  ])(
    'at a console takes a roll, changes only its area, and works once, case %#',
    (ruleset, fails, works) => {
      const console = { at: at(0, 0), skill: 'computers', difficulty: 6 };
      const played = (dice: number[]) => {
        const game = table('-0......1', {
          ruleset,
          fog: true,
          soldiers: { 0: { levels: { technical: 3, computers: 3 } } },
          switches: [
            { label: 'Lights out', area: { x: 5, y: 0, width: 4 }, light: false, console },
          ],
        });
        game.play({ action: 'switch' }, dice);
        return [sees(game, 0, 1), sees(game, 1, 0), pendingSwitches(game.view()).length];
      };
      expect([played(fails), played(works)]).toEqual([
        [true, true, 1],
        [false, true, 0],
      ]);
    },
  );
});
