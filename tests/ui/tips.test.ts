import { describe, expect, test } from 'vitest';
import { situationOf } from '../../src/battle/check.ts';
import { viewOf } from '../../src/battle/view.ts';
import { logged } from '../../src/match/log.ts';
import { shareOf } from '../../src/rulebook/scope.ts';
import { findRuleset, RULESETS } from '../../src/rulesets/index.ts';
import { previewOf } from '../../src/ui/battle/preview.ts';
import { rulesThatMatter } from '../../src/ui/tips/occasions.ts';
import { AT_REST, advanced, isRead, tipsFor } from '../../src/ui/tips/pace.ts';
import { brawls, forEachStep } from '../brawls.ts';
import { LIGHT_WOUND, shot, table } from '../table.ts';

function due(game, { command = null, log = [], seen = [] } = {}) {
  const { ruleset } = game;
  const situation = situationOf(game.view());
  const action = ruleset.actions.find(({ id }) => id === command?.action);
  const preview = command && previewOf(ruleset, situation, action, command);
  const numbers = rulesThatMatter({ ruleset, situation, preview, log });
  return tipsFor(numbers, ruleset.id, seen).map(({ number }) => number);
}

const logOf = (events, view) =>
  events.reduce((log, event, index) => logged(log, { index, event, view }, ['A', 'B']), []);

describe('what is due', () => {
  test.each([
    ['fused', 'single', 'H6', ['H7', 'F4', 'H6', 'H20']],
    ['d20', 'single', 'H6', ['H7', 'H6', 'H19', 'H20']],
    ['quality', 'fire', 'Q9', ['Q13', 'Q16', 'Q9', 'Q14', 'Q12']],
    ['2d6', 'fire', 'U32', ['U32', 'U1', 'U9', 'U12']],
  ])('under %s, the turn and then the rolls of a shot', (id, action, turn, rolls) => {
    const game = table('0...1', { ruleset: findRuleset(id) });
    expect(due(game)).toEqual([turn]);
    expect(due(game, { command: { action, target: 1 } })).toEqual(rolls);
  });

  test('cover and range matter only when the shot has them', () => {
    const command = shot(1);
    const seen = due(table('0...1'), { command });
    expect(due(table('0.........=1'), { command, seen })).toEqual(['H16', 'B8', 'H8']);
  });

  test('recoil that would throw him off the map comes before all else', () => {
    expect(due(table('0...1', { gravity: false }), { command: shot(1) })[0]).toBe('B19');
  });

  test('a suppressed soldier is told that first, and then how to rally', () => {
    const game = table('0C..1');
    game.set(0, { suppression: 1 });
    expect(due(game, { seen: ['H6'] })).toEqual(['Q19', 'Q21', 'F6']);
  });

  test('a move onto ground that can be held says how it scores', () => {
    const objectives = [
      {
        kind: 'hold',
        label: 'Hold it',
        place: 'It',
        needed: 2,
        area: { x: 1, y: 0, width: 1, height: 1 },
      },
    ];
    const game = table('0.#.1', { objectives });
    expect(due(game, { command: { action: 'move', at: { x: 1, y: 0 } } })).toContain('A3');
  });

  test('what he has witnessed matters', () => {
    const game = table('0...1');
    const log = logOf(game.play(shot(1), LIGHT_WOUND), game.view());
    expect(due(game, { log })).toContain('F3');
    expect(due(game)).not.toContain('F3');
  });

  test('an enemy behind a wall changes nothing, whatever his state', () => {
    const game = table('0.#.1', { fog: true });
    const command = { action: 'move', at: { x: 1, y: 0 } };
    game.set(1, { suppression: 2, prone: true });
    expect(due(game, { command })).toEqual(['H6']);
  });

  test('a rule that a ruleset only borrows in part gives it no tip', () => {
    expect(tipsFor(['H14'], 'quality', [])).toEqual([]);
    expect(tipsFor(['H14'], 'd20', [])).toHaveLength(1);
  });

  test.each(RULESETS)('all that the log of $name cites is in play under it', (ruleset) => {
    const examined = forEachStep(brawls(ruleset), 4, ({ events, after }) => {
      const log = logOf(events, viewOf(after, null));
      const cited = log
        .flatMap(({ rule, steps }) => [rule ?? [], steps.map(({ number }) => number)])
        .flat();
      expect(cited.filter((number) => !shareOf(number, ruleset.id))).toEqual([]);
      return cited.length > 0;
    });
    expect(examined).toBeGreaterThan(20);
  });
});

describe('the pace', () => {
  const [urgent, basic, other, third, fine] = tipsFor(['Q19', 'H6', 'H7', 'B8', 'H8'], 'fused', []);

  /** Each tip that comes up within one turn, and for how many seconds. */
  function showings(tips, seconds: number) {
    const shown = new Map<string, number>();
    let [pace, left] = [AT_REST, tips];
    for (let tick = 0; tick < 4 * seconds; tick++) {
      pace = advanced(pace, left, 250);
      if (pace.isShown) shown.set(pace.tip.number, (shown.get(pace.tip.number) ?? 0) + 0.25);
      if (isRead(pace)) left = left.filter((tip) => tip !== pace.tip);
    }
    return shown;
  }

  test('a rule that matters for a moment brings no tip', () => {
    expect(showings([basic], 0.75).size).toBe(0);
  });

  test('a turn has two at most, each for long enough to read', () => {
    const shown = showings([basic, other, third, fine], 120);
    expect([...shown.keys()]).toEqual(['H6', 'H7']);
    expect(Math.min(...shown.values())).toBeGreaterThan(5);
    expect(Math.max(...shown.values())).toBeLessThan(21);
  });

  test('a fine point waits for a turn that has had no tip, and an urgent one does not', () => {
    expect([...showings([basic, fine], 120).keys()]).toEqual(['H6']);
    expect([...showings([fine], 120).keys()]).toEqual(['H8']);
    expect(advanced({ ...AT_REST, shownThisTurn: 2 }, [urgent], 250).tip).toBe(urgent);
  });
});
