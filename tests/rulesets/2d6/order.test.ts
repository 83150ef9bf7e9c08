import { describe, expect, test } from 'vitest';
import { execute, open } from '../../../src/battle/execute.ts';
import { scriptedFaces } from '../../../src/dice/generator.ts';
import { ROLL_UNDER } from '../../../src/rulesets/2d6/index.ts';
import { deploy } from '../../../src/scenario/deploy.ts';
import { drawn, move } from '../../table.ts';
import { armed, FIRE, fight, SWORDSMAN, skilled } from './fighters.ts';

const opened = (picture, soldiers, dice = []) =>
  open(ROLL_UNDER, deploy(drawn(picture, { soldiers }), ROLL_UNDER, false), scriptedFaces(dice))
    .battle;

describe('the order (U6, U32)', () => {
  test('goes by Agility plus 3 less the slots of what he holds', () => {
    const soldiers = {
      0: { ...armed('mmg', 'recoilless'), ...skilled({ physique: 0 }) },
      2: SWORDSMAN,
      3: armed('light-pistol'),
      4: { weapons: [] },
      5: { ...armed('carbine', 'em-assist'), ...skilled({ physique: 2 }) },
    };
    expect(opened('012345', soldiers).order).toEqual([4, 3, 2, 1, 5, 0]);
  });

  test('parts ties by Agility, and then by lot (A9)', () => {
    const soldiers = { 2: { ...armed('dmr'), ...skilled({ physique: 4 }) } };
    expect(opened('012', soldiers, [2]).order).toEqual([2, 1, 0]);
  });

  test('follows a change of weapon from the next round', () => {
    const weapons = ['assault-rifle', 'revolver'].map((id) => ({ id, rounds: 1 }));
    const first = opened('0.1', { 0: { weapons }, 1: armed('carbine') });
    const second = ['end-turn', 'swap', 'end-turn'].reduce(
      (battle, action) => execute(ROLL_UNDER, battle, { action }, scriptedFaces([])).battle,
      first,
    );
    expect([first.order.join(), second.order.join()]).toEqual(['1,0', '0,1']);
  });
});

describe('holding a turn (U6)', () => {
  const HOLD = { action: 'hold-turn' };

  /** The round and soldier of the turn that follows each hold (h) or pass (p). */
  function turnsAfter(choices: string) {
    const game = fight('0.1.2');
    return [...choices]
      .map((choice) => {
        game.play(choice === 'h' ? HOLD : { action: 'end-turn' });
        return `${game.battle().round}:${game.battle().turn.soldier}`;
      })
      .join(' ');
  }

  test.each([
    ['puts him last, for this round only', 'hppp', '1:1 1:2 1:0 2:0'],
    ['keeps the holders in their order', 'hhppp', '1:1 1:2 1:0 1:1 2:0'],
    ['ends the round when all hold', 'hhh', '1:1 1:2 2:0'],
    ['ends the round when all who are left hold', 'phh', '1:1 1:2 2:0'],
    ['can be done again once someone has acted', 'hhphpp', '1:1 1:2 1:0 1:1 1:0 2:0'],
  ])('%s', (_, choices, turns) => {
    expect(turnsAfter(choices)).toBe(turns);
  });

  test('gives the whole turn back later', () => {
    const game = fight('0....1');
    game.play(HOLD);
    game.pass();
    expect(game.battle().turn).toEqual({ soldier: 0, movePoints: 5, actions: 1 });
  });

  test('may follow a standing order, but not a move', () => {
    const game = fight('0....1');
    game.play({ action: 'dodge' });
    expect(game.refusal(HOLD)).toBeUndefined();
    game.play(move(1, 0));
    expect(game.refusal(HOLD)).toBe('spent');
  });

  test('still ends the round when the holders give free orders first', () => {
    const game = fight('0....1');
    for (const command of [HOLD, { action: 'dodge' }, HOLD]) game.play(command);
    expect(game.battle().round).toBe(2);
  });

  test('does not shake off a failed dodge (A15)', () => {
    const game = fight('0....12');
    game.set(1, { guard: 'dodge' });
    game.play(FIRE, [3, 4, 5, 5, 1, 1, 1]);
    game.play(HOLD);
    game.pass();
    expect(game.refusal({ ...FIRE, target: 0 })).toBe('spent');
  });
});
