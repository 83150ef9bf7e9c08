import { describe, expect, test } from 'vitest';
import { decide, explain, findPlayer, threatsTo } from '../../src/ai/index.ts';
import { check } from '../../src/battle/check.ts';
import { isRefusal } from '../../src/battle/command.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { brawls, forEachStep } from '../brawls.ts';
import { at, table } from '../table.ts';

const LEVELS = ['easy', 'normal', 'hard'].map(findPlayer);

test.each(RULESETS)('under $id, each level explains the legal command that it gives', (ruleset) => {
  let seed = 0;
  const explained = forEachStep(brawls(ruleset), 2, ({ situation }) => {
    // Every fifth decision, which goes round the three levels.
    if (++seed % 5 !== 0) return false;
    const player = LEVELS[seed % LEVELS.length];
    const { command, alternatives, chosen } = explain(player, ruleset, situation.view, seed);
    expect(command).toEqual(decide(player, ruleset, situation.view, seed));
    expect(isRefusal(check(ruleset, situation, command))).toBe(false);
    expect(chosen === 0 || (player.id === 'easy' && chosen > 0)).toBe(true);
    for (const [place, { score, title, commands, path }] of alternatives.entries()) {
      expect(score).toBeLessThanOrEqual((alternatives[place - 1]?.score ?? Infinity) + 1e-6);
      expect(isRefusal(check(ruleset, situation, commands[0]))).toBe(false);
      expect(path[0]).toEqual(situation.soldier.at);
      expect(title).not.toMatch(/undefined|NaN/);
    }
    return true;
  });
  expect(explained).toBeGreaterThan(10);
});

test('an option is told in plain words, with the reasons that make its score', () => {
  const game = table('#0~~~1', {
    gravity: false,
    under: ':',
    soldiers: { 0: { weapons: [{ id: 'smg', rounds: 9 }] } },
  });
  const [best] = explain(findPlayer('hard'), FUSED, game.view(), 1).alternatives;
  expect(best).toMatchObject({ title: 'Burst at No. 1', target: at(5, 0) });
  expect(best.reasons.map(({ text }) => text)).toContain('Likely harm to No. 1');
  expect(best.reasons.reduce((sum, { worth }) => sum + worth, 0)).toBeCloseTo(best.score);
});

test('a yardstick has no options to show', () => {
  const { alternatives, command } = explain(
    findPlayer('rush'),
    FUSED,
    table('0.........1').view(),
    1,
  );
  expect([alternatives, command]).toEqual([[], { action: 'move', at: at(5, 0) }]);
});

test('easy slips on some seeds, and never into space', () => {
  const suited = { armour: 'spacesuit' };
  const game = table('0:~~~~1', { gravity: false, under: ':', soldiers: { 0: suited, 1: suited } });
  const thoughts = Array.from({ length: 30 }, (_, seed) =>
    explain(findPlayer('easy'), FUSED, game.view(), seed),
  );
  expect(new Set(thoughts.map(({ chosen }) => chosen > 0)).size).toBe(2);
  for (const { command } of thoughts) expect(game.plan(command).after.status).toBe('fighting');
});

describe('the threat to a square', () => {
  const threatAt = (game, x: number, y: number) =>
    threatsTo(FUSED, game.view(), game.soldier(0)).find(
      ({ at: each }) => each.x === x && each.y === y,
    );

  test('is that of the enemy’s best shot, by the rules’ own odds', () => {
    const game = table('0.~~~1');
    const { harm, pin } = FUSED.threat(game.view(), game.soldier(1), game.soldier(0));
    expect(threatAt(game, 0, 0)).toEqual({ at: at(0, 0), harm, pin, by: 1, afterMoving: false });
  });

  test('is only to his nerve behind full cover, until the enemy can walk round it', () => {
    expect(threatAt(table('0C~~1'), 0, 0)).toMatchObject({ harm: 0, afterMoving: false });
    const open = threatAt(table('0C..1 .....'), 0, 0);
    expect(open.afterMoving).toBe(true);
    expect(open.harm).toBeGreaterThan(0);
  });

  test('is nothing behind a wall, or from an enemy never seen', () => {
    expect(threatAt(table('0#1'), 0, 0)).toBeUndefined();
    expect(threatAt(table('0.+1', { fog: true }), 1, 0)).toBeUndefined();
  });
});
