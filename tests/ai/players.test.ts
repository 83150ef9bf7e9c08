import { describe, expect, test } from 'vitest';
import { decide, findPlayer } from '../../src/ai/index.ts';
import { guessEnemies } from '../../src/ai/normal/guesses.ts';
import { situationOf } from '../../src/battle/check.ts';
import { lineOfFire } from '../../src/grid/cover.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { at, TROOPER, table } from '../table.ts';
import { goal } from './turns.ts';

const choice = (game, player = 'normal', view = game.view()) =>
  decide(findPlayer(player), FUSED, view, 1);

/** The command that ends normal's turn, once it has moved and settled. */
function deed(game) {
  while (game.plan(choice(game)).turn.actions > 0) game.play(choice(game));
  return choice(game);
}

describe('normal', () => {
  test('goes round cover to flank a ducked enemy', () => {
    const game = table('...... 0..C1. ......');
    game.set(1, { suppression: 2 });
    expect(deed(game)).toMatchObject({ target: 1 });
    expect(lineOfFire(game.battle().board, game.soldier(0), game.soldier(1)).shelter).toBeNull();
  });

  test('fires to suppress an enemy whom it cannot hit or reach', () => {
    const game = table('0C~~C1', goal('hold', { x: 5, y: 0 }));
    expect(deed(game).action).toMatch(/single|burst|auto|blind/);
  });

  test('rallies when suppressed in cover', () => {
    const game = table('0C....1');
    game.set(0, { suppression: 1 });
    expect(choice(game).action).toBe('rally');
  });

  test('reloads an empty gun', () => {
    const game = table('0C~~~~1');
    game.setGun(0, { loaded: 0, spare: 30 });
    expect(deed(game).action).toBe('reload');
  });

  test('fires a burst with a wall at its back, but not with space there', () => {
    const SMG = {
      gravity: false,
      under: ':',
      soldiers: { 0: { weapons: [{ id: 'smg', rounds: 9 }] } },
    };
    const finalPlan = (row: string) => {
      const game = table(row, SMG);
      const view = game.view();
      return game.plan(choice(game, 'normal', { ...view, turn: { ...view.turn, movePoints: 0 } }));
    };
    expect(finalPlan('#0~~~1').title).toBe('Burst');
    expect(finalPlan('0~~~1').after.status).toBe('fighting');
    expect(finalPlan('0~~~1').kick?.flight?.end).not.toBe('adrift');
  });

  test('walks to the objective and works it', () => {
    const game = table('0...-#1', {
      ...goal('console', { x: 4, y: 0 }, { skill: 'computers', difficulty: 6 }),
      soldiers: { 0: { levels: { ...TROOPER.levels, technical: 3, computers: 3 } } },
    });
    game.play(choice(game));
    expect(choice(game).action).toBe('work');
  });

  test('keeps to cover at first, and leaves it once nothing has happened for long', () => {
    const game = table('0C.......~~~1 .........~~~.', {
      ...goal('hold', { x: 8, y: 0 }),
      roundLimit: 200,
    });
    game.set(0, { guns: [] });
    const advance = (round: number) => {
      const command = choice(game, 'normal', { ...game.view(), round });
      return command.action === 'move' ? command.at.x : 0;
    };
    expect(advance(1)).toBe(0);
    expect(advance(30)).toBeGreaterThan(2);
  });

  test('guesses that an unseen enemy is just beyond the objective', () => {
    const game = table('0....+......1', { fog: true, ...goal('hold', { x: 4, y: 0 }) });
    expect(guessEnemies(FUSED, situationOf(game.view()))).toMatchObject([{ id: 1, at: at(6, 0) }]);
  });

  test.each([
    ['treat', '01C~~~~~~~~~~#2', 1, { mortal: 1 }, { status: 'down' }],
    ['communicate', '01C~~~~~~~~~~#2', 1, { suppression: 2 }, {}],
  ])('will %s for a friend when there is nobody to shoot', (action, row, id, sheet, rest) => {
    const game = table(row, {
      friends: 2,
      soldiers: { 0: { levels: { ...TROOPER.levels, science: 3, 'first-aid': 3 } } },
    });
    game.set(id, sheet, rest);
    expect(deed(game)).toMatchObject({ action, target: id });
  });

  test('strikes a neighbour when it has no gun', () => {
    const game = table('01', {
      soldiers: { 0: { weapons: [], kit: ['sword'], levels: { combat: 3, melee: 3 } } },
    });
    expect(choice(game).action).toBe('melee');
  });
});

describe('the yardsticks', () => {
  test('rush walks at the enemy, then fires', () => {
    const game = table('0.........1');
    expect(choice(game, 'rush')).toEqual({ action: 'move', at: at(5, 0) });
    game.play(choice(game, 'rush'));
    expect(choice(game, 'rush')).toMatchObject({ target: 1 });
  });

  test('camp takes the nearest cover, then fires', () => {
    const game = table('0..C......1');
    expect(choice(game, 'camp')).toEqual({ action: 'move', at: at(2, 0) });
    game.play(choice(game, 'camp'));
    expect(choice(game, 'camp')).toMatchObject({ target: 1 });
  });

  test('random gives many different commands, all legal', () => {
    const game = table('0..C......1 ...........');
    const commands = Array.from({ length: 60 }, (_, seed) =>
      decide(findPlayer('random'), FUSED, game.view(), seed),
    );
    expect(commands.filter(game.refusal)).toEqual([]);
    expect(new Set(commands.map(({ action }) => action)).size).toBeGreaterThan(3);
  });
});
