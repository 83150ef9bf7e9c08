import { describe, expect, test } from 'vitest';
import {
  advance,
  advancesFor,
  afterGame,
  afterMajor,
  experienceSchema,
} from '../../src/campaign/experience.ts';
import { levelOf } from '../../src/roster/character.ts';
import { ROLL_UNDER } from '../../src/rulesets/2d6/index.ts';
import { D20 } from '../../src/rulesets/d20/index.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { QUALITY } from '../../src/rulesets/quality/index.ts';
import { FIRE, fight, SEVEN, STRIKE, SWORDSMAN, skilled } from '../rulesets/2d6/fighters.ts';
import { at, shot, TORSO, table } from '../table.ts';
import { hand, rolling } from './hands.ts';

const stepOf = (him, ability, ruleset = FUSED) =>
  advancesFor(him, ruleset).find((step) => step.ability === ability);
const raise = (him, ability, ruleset = FUSED) =>
  rolling([], (scribe) => advance(him, ability, ruleset, scribe));

function experienceAfter(game, dice, { events = [], ...view } = {}) {
  const played = {
    ruleset: game.ruleset,
    soldier: game.soldier(0),
    view: { ...game.view(null), ...view },
    events,
  };
  return rolling(dice, (scribe) => afterGame(hand(), played, scribe)).experience;
}

const job = { skill: 'computers', difficulty: 6 };
const CONSOLE = {
  objectives: [
    { kind: 'console', label: 'Hack', place: 'Desk', area: at(0, 0), needed: 9, ...job },
  ],
};
const WORK = { action: 'work', at: at(0, 0) };

describe('points (Q36, A28)', () => {
  test.each([FUSED, QUALITY, D20])(
    '$name keeps a battle’s points, and adds 2d6 free',
    (ruleset) => {
      const game = table('0..1', { ruleset });
      game.set(0, { experience: { 'small-arms': 2 } });
      const experience = experienceAfter(game, [3, 5]);
      expect(experience).toEqual({ points: { 'small-arms': 2 }, free: 8 });
      expect(experienceSchema.parse(experience)).toEqual(experience);
    },
  );

  test.each([
    ['4 hit points', false, 4, {}],
    ['5 hit points', false, 5, { 'small-arms': 1 }],
    ['a light wound', true, 4, {}],
    ['a severe wound', true, 5, { 'small-arms': 1 }],
  ])('Hard d20 judges %s', (_, hero, severity, earned) => {
    const game = table('0..1', { ruleset: D20, soldiers: { 1: { hero } } });
    game.play(shot(1), [20, TORSO, severity]);
    expect(game.sheet(0).experience).toEqual(earned);
  });

  test.each([
    [14, {}],
    [15, { computers: 1 }],
  ])('Hard d20 judges a %i on a check of DC 10', (face, earned) => {
    const game = table('-0..1', { ruleset: D20, ...CONSOLE });
    game.play(WORK, [face]);
    expect(game.sheet(0).experience).toEqual(earned);
  });

  test('the costs are the printed ones, and end at level 5', () => {
    const costs = (ability) =>
      [0, 1, 2, 3, 4, 5].map(
        (level) => stepOf(hand({ levels: { [ability]: level } }), ability)?.cost,
      );
    expect(costs('melee')).toEqual([2, 8, 18, 32, 50, undefined]);
    expect(costs('science')).toEqual([5, 20, 45, 80, 125, undefined]);
  });

  test('a skill takes its own points before free ones, and is reset to 0', () => {
    const him = raise(
      hand({ experience: { points: { 'small-arms': 5, melee: 1 }, free: 30 } }),
      'small-arms',
    );
    expect(levelOf(him.character, 'small-arms')).toBe(4);
    expect(him.experience).toEqual({ points: { melee: 1 }, free: 3 });
  });

  test('what a skill did not need goes to its quality, whose own gain leaves nothing', () => {
    const him = raise(hand({ experience: { points: { gambling: 9 } } }), 'gambling');
    expect(him.experience.points).toEqual({ science: 7 });
    expect(raise(him, 'science').experience.points).toEqual({});
  });

  test('a quality draws on its own skills only, and on the fullest last', () => {
    const him = hand({ experience: { points: { medical: 4, gambling: 3, melee: 9 }, free: 1 } });
    expect(stepOf(him, 'science').has).toBe(8);
    expect(raise(him, 'science').experience).toEqual({ points: { medical: 2, melee: 9 }, free: 1 });
  });

  test('one skill cannot use another’s points, and a shortfall is named', () => {
    const him = hand({ experience: { points: { melee: 40 }, free: 31 } });
    expect(stepOf(him, 'small-arms').whyNot).toBe('He needs 1 more point.');
    expect(() => raise(him, 'small-arms')).toThrow('Small Arms cannot be raised');
  });

  test('a starred skill is raised in his best speciality', () => {
    const specialities = [1, 2].map((level) => ({
      skill: 'language',
      name: `Tongue ${level}`,
      level,
    }));
    const him = raise(hand({ specialities, experience: { free: 18 } }), 'language');
    expect(him.character.specialities.map(({ level }) => level)).toEqual([1, 3]);
  });
});

test.each([FUSED, ROLL_UNDER])('a major success in a task is one point under $name', (ruleset) => {
  const him = rolling([], (scribe) => afterMajor(hand(), 'business', ruleset, scribe));
  expect(him.experience).toEqual({ points: { business: 1 }, free: 0 });
});

describe('ticks (U18)', () => {
  const LEAST_DAMAGE = [1, 1, 1];

  test.each([
    [2, [4, 4], {}],
    [3, [3, 4], { 'small-arms': 1 }],
    [5, [1, 4], { 'small-arms': 1 }],
    [6, [1, 3], { 'small-arms': 2 }],
  ])('a shot that passes by %i', (_, roll, earned) => {
    const game = fight('0....1');
    game.play(FIRE, [...roll, ...LEAST_DAMAGE]);
    expect([game.sheet(0).experience, game.sheet(1).experience]).toEqual([earned, {}]);
  });

  test('a ticked skill earns no more in that game', () => {
    const game = fight('0....1');
    game.play(FIRE, [...SEVEN, ...LEAST_DAMAGE]);
    game.pass();
    game.play(FIRE, [1, 3, ...LEAST_DAMAGE]);
    expect(game.sheet(0).experience).toEqual({ 'small-arms': 1 });
  });

  test('each side of an exchange is ticked by his own pass', () => {
    const duel = fight('01', { 0: SWORDSMAN, 1: SWORDSMAN });
    duel.play(STRIKE, [2, 3, 2, 2]);
    expect([duel.sheet(0).experience, duel.sheet(1).experience]).toEqual([
      { melee: 1 },
      { melee: 2 },
    ]);
    const game = fight('0....1');
    game.set(1, { guard: 'dodge' });
    game.play(FIRE, [4, 5, 2, 2]);
    expect([game.sheet(0).experience, game.sheet(1).experience]).toEqual([{}, { acrobatics: 1 }]);
  });

  test('a throw, a dive from its blast and a console all tick', () => {
    const game = fight('0..1', { 0: { grenades: 1 } });
    game.play({ action: 'grenade', at: at(3, 0) }, [...SEVEN, 2, 2]);
    expect([game.sheet(0).experience, game.sheet(1).experience]).toEqual([
      { 'thrown-weapons': 1 },
      { acrobatics: 1 },
    ]);
    const desk = fight('-0..1', { 0: skilled({ technical: 3, computers: 3 }) }, CONSOLE);
    desk.play(WORK, SEVEN);
    expect(desk.sheet(0).experience).toEqual({ computers: 1 });
  });
});

describe('awards (U19)', () => {
  const awarded = (game, facts) => experienceAfter(game, [], facts).free;

  test('are 4 for the objective, and nothing for a plain defeat', () => {
    expect([0, 1].map((winner) => awarded(fight('0..1'), { result: { winner } }))).toEqual([4, 0]);
  });

  test('are 2 for each further objective that his own side reached', () => {
    expect(
      awarded(fight('0..1'), {
        progress: [
          [1, 0],
          [2, 0],
          [0, 3],
        ],
      }),
    ).toBe(2);
    const switches = [{ label: 'Lights', light: false, console: { at: at(0, 0), ...job } }];
    const game = fight('-0..1', {}, { switches });
    const thrownAfter = (began) =>
      awarded(game, { switched: [0], events: [began, { type: 'switched', index: 0 }] });
    const turnOf = (soldier) => ({ type: 'turnBegan', turn: { soldier } });
    expect([turnOf(0), turnOf(1), { type: 'roundBegan' }].map(thrownAfter)).toEqual([2, 0, 0]);
  });

  test('are 2, once, for a close fight or a blow struck', () => {
    const game = fight('01.23', {}, { friends: 2 });
    const events = [{ type: 'swung', soldier: 0 }];
    game.set(1, {}, { status: 'down' });
    expect([awarded(game), awarded(game, { events })]).toEqual([0, 2]);
    game.set(2, {}, { status: 'down' });
    expect([awarded(game), awarded(game, { events })]).toEqual([2, 2]);
  });
});

describe('raising a ticked skill (U20, A29)', () => {
  const levels = { combat: 4, 'small-arms': 4 };

  test('worked example: SN 12 to 13 costs 12', () => {
    const him = hand({ levels, experience: { points: { 'small-arms': 2 }, free: 11 } });
    expect(stepOf(him, 'small-arms', ROLL_UNDER)).toMatchObject({ cost: 12, has: 13, level: 5 });
    const better = raise(him, 'small-arms', ROLL_UNDER);
    expect(ROLL_UNDER.career.rating(better.character, 'small-arms')).toBe('SN 13');
    expect(better.experience).toEqual({ points: {}, free: 1 });
    expect(stepOf(better, 'small-arms', ROLL_UNDER)).toBeUndefined();
  });

  test('awards go on no skill without a tick, and on no quality', () => {
    const him = hand({ levels, experience: { free: 99 } });
    expect(stepOf(him, 'small-arms', ROLL_UNDER).whyNot).toBe('Small Arms has no tick.');
    expect(stepOf(him, 'combat', ROLL_UNDER)).toBeUndefined();
  });
});
