import { describe, expect, test } from 'vitest';
import { D20 } from '../../src/rulesets/d20/index.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { at, burst, MISS, move, shot, TORSO, TROOPER, table } from '../table.ts';

const SWAP = { action: 'swap' };
const RELOAD = { action: 'reload' };
const RECHARGE = { action: 'recharge' };
const EM_BURST = { ...burst(1), options: ['em'] };
const WEIGHTLESS = { gravity: false };

// Level 1 is a skill of +1 under both rulesets, so both hit on 9.
const LEVELS = { combat: 3, physique: 3, 'small-arms': 1, 'support-weapons': 1, melee: 1 };

describe.each([
  { ruleset: FUSED, miss: MISS, blow: [2, 1], blast: 4 },
  { ruleset: D20, miss: [1], blow: [9], blast: 0 },
])('under $ruleset.id', ({ ruleset, miss, blow, blast }) => {
  /** An assault rifle so fitted, and a hero in a vest: on his torso the d8 is the severity. */
  function fitted(mods, picture = '0...1', { gun = {}, ...rest } = {}) {
    const weapons = [{ id: 'assault-rifle', rounds: 45, mods, ...gun }];
    const soldiers = { 0: { levels: LEVELS, weapons }, 1: { hero: true } };
    return table(picture, { ruleset, soldiers, ...rest });
  }

  /** Checks that a hit on this face of the d8 is the least that is severe. */
  function expectSevereFrom(face, attack) {
    const woundsOn = (severity) => {
      const { light, severe } = attack([TORSO, severity]).sheet(1);
      return [light, severe];
    };
    expect([woundsOn(face - 1), woundsOn(face)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  }

  const hitLine = (plan) => plan.prospects[0].breakdown().rolls[0].headline;
  const heldBy = (game) => game.sheet(0).guns[0];

  test('a bayonet is a blade of +1, on its host or the underbarrel (H4, H24)', () => {
    expectSevereFrom(6, (wound) => {
      const game = fitted(['bayonet', 'underbarrel-shotgun'], '01');
      game.play(SWAP);
      game.play({ action: 'melee', target: 1 }, [...blow, ...wound]);
      return game;
    });
  });

  describe('an underbarrel (H4)', () => {
    test('shotgun wounds at +4', () => {
      expectSevereFrom(3, (wound) => {
        const game = fitted(['underbarrel-shotgun'], '0..1');
        game.play(SWAP);
        game.play(shot(1), [9, ...wound]);
        return game;
      });
    });

    test('shotgun has 3 rounds of its own, and Recoil 4', () => {
      const game = fitted(['underbarrel-shotgun'], '0..1');
      game.play(SWAP);
      expect(hitLine(game.plan(burst(1)))).toBe('Hit on 13+');
      game.play(burst(1), miss);
      game.pass();
      expect([game.refusal(shot(1)), game.refusal(RELOAD)]).toEqual(Array(2).fill('no-ammunition'));
      game.play(SWAP);
      expect(heldBy(game)).toMatchObject({ id: 'assault-rifle', loaded: 30, spare: 15 });
    });

    const LAUNCH = { action: 'launch', at: at(4, 0) };
    function launcher() {
      const game = fitted(['underbarrel-launcher'], '0...1', { gun: { underbarrelRounds: 3 } });
      game.play(SWAP);
      return game;
    }

    test('launcher attacks a square by H7, with a blast (H13, F12)', () => {
      expectSevereFrom(7 - blast, (wound) => {
        const game = launcher();
        game.play(LAUNCH, [9, 1, ...wound]);
        return game;
      });
    });

    test('launcher holds one round', () => {
      const game = launcher();
      game.play({ ...LAUNCH, at: at(2, 0) }, [9]);
      game.pass();
      expect(game.refusal(LAUNCH)).toBe('no-ammunition');
      game.play(RELOAD);
      expect(heldBy(game)).toMatchObject({ loaded: 1, spare: 1 });
    });
  });

  describe('EM assist (H4)', () => {
    const AUTO = { action: 'auto', at: at(4, 0), options: ['em'] };
    const HOLD = { action: 'hold', at: at(4, 0), options: ['em'] };

    test.each([
      ['nothing unless it is used', 'em-assist', shot(1), 9, 5, 5],
      ['+2 to a single shot', 'em-assist', shot(1, 'em'), 9, 3, 4],
      ['+2 to full auto, at 1 more Recoil', 'large-em-assist', AUTO, 13, 3, 0],
    ])('adds %s', (_, mod, command, face, severe, charge) => {
      expectSevereFrom(severe, (wound) => {
        const game = fitted([mod]);
        expect(hitLine(game.plan(command))).toBe(`Hit on ${face}+`);
        game.play(command, [face, ...wound]);
        expect(heldBy(game).charge).toBe(charge);
        return game;
      });
    });

    test('adds 2 to a burst’s own 2, at 1 more Recoil', () => {
      const game = fitted(['em-assist']);
      expect(hitLine(game.plan(EM_BURST))).toBe('Hit on 13+');
      game.play(EM_BURST, [13, TORSO, 1]);
      expect([game.sheet(1).severe, heldBy(game).charge]).toEqual([1, 2]);
    });

    test('on a held angle is spent only when he fires', () => {
      expectSevereFrom(3, (wound) => {
        const game = fitted(['em-assist'], '0...1.');
        game.play(HOLD);
        expect(heldBy(game).charge).toBe(5);
        game.play(move(5, 0), [9, ...wound]);
        expect(heldBy(game).charge).toBe(4);
        return game;
      });
    });

    test('needs charge for every round of the attack', () => {
      const game = fitted(['em-assist']);
      expect(game.refusal(AUTO)).toBe('unknown-option');
      game.setGun(0, { charge: 2 });
      const commands = [EM_BURST, { ...HOLD, options: ['em', 'burst'] }, shot(1, 'em')];
      expect(commands.map(game.refusal)).toEqual(['unknown-option', 'no-ammunition', undefined]);
    });

    test('is recharged by an action of its own, and not by reloading (H6)', () => {
      const game = fitted(['em-assist']);
      expect(game.refusal(RECHARGE)).toBe('pointless');
      game.setGun(0, { charge: 0, loaded: 25 });
      game.play(RELOAD);
      game.pass();
      expect(game.refusal(shot(1, 'em'))).toBe('unknown-option');
      game.play(RECHARGE);
      expect([heldBy(game).charge, game.battle().turn.soldier]).toEqual([5, 1]);
    });
  });

  describe('recoil in zero g (H4, B15)', () => {
    test.each([
      [[], burst(1), 2, 12],
      [['em-assist'], EM_BURST, 3, 13],
      [['recoilless'], burst(1), 0, 12],
      [['recoilless', 'em-assist'], EM_BURST, 1, 13],
    ])('of a burst with %j', (mods, command, squares, face) => {
      const game = fitted(mods, '.....01', WEIGHTLESS);
      expect(hitLine(game.plan(command))).toBe(`Hit on ${face}+`);
      game.play(command, miss);
      expect(game.soldier(0).at).toEqual(at(5 - squares, 0));
    });

    test('of an underbarrel is its own, even on a recoilless gun', () => {
      const game = fitted(['recoilless', 'underbarrel-shotgun'], '.....01', WEIGHTLESS);
      game.play(SWAP);
      expect(game.plan(shot(1)).after.at).toEqual(at(2, 0));
    });
  });
});

describe('hacking under Third Law (F10)', () => {
  const HACK = { action: 'hack', target: 1 };
  const levels = { ...TROOPER.levels, technical: 5, 'sensors-ew': 5 };
  const facing = (armour) => table('0..#..1', { soldiers: { 0: { levels }, 1: { armour } } });

  test.each([
    ['nothing on a failure', [8, 8, 8], { soldier: 1, movePoints: 5, actions: 1 }],
    ['the move on a minor success', [9, 8, 8], { soldier: 1, movePoints: 0, actions: 1 }],
    ['the turn on a major one', [9, 9, 8], { soldier: 0 }],
  ])('takes %s, once', (_, dice, turn) => {
    const game = facing('light-exoskeleton');
    game.play(HACK, dice);
    expect(game.battle().turn).toMatchObject(turn);
    expect(game.sheet(1).locked).toBeNull();
  });

  test.each([
    ['light-exoskeleton', 'Beat a d8'],
    ['heavy-exoskeleton', 'Beat a d10'],
  ])('a %s: %s', (armour, headline) => {
    expect(facing(armour).plan(HACK).prospects[0].breakdown().rolls).toMatchObject([{ headline }]);
  });
});

describe('a manoeuvring pack (F9)', () => {
  const BRAKE = { action: 'brake' };
  function sliding(velocity, kit = ['manoeuvring-pack']) {
    const game = table('0........ ......... ........1', {
      ...WEIGHTLESS,
      soldiers: { 0: { kit } },
    });
    game.set(0, {}, { velocity });
    return game;
  }

  test.each([
    [at(3, 0), at(0, 0), 2],
    [at(2, 2), at(0, 0), 3],
    [at(7, 0), at(2, 0), 0],
  ])('brakes %j to %j, leaving %i move points and his action', (before, after, movePoints) => {
    const game = sliding(before);
    game.play(BRAKE);
    expect(game.soldier(0)).toMatchObject({ at: at(0, 0), velocity: after });
    expect(game.battle().turn).toEqual({ soldier: 0, movePoints, actions: 1 });
  });

  test('is what braking takes', () => {
    expect(sliding(at(3, 0), []).refusal(BRAKE)).toBe('unknown-action');
  });
});
