import { expect, test, vi } from 'vitest';
import { situationOf } from '../../src/battle/check.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { movePreview } from '../../src/ui/battle/far-move.ts';
import { outlookOf } from '../../src/ui/battle/outlook.ts';
import { overlayOf } from '../../src/ui/battle/overlay.ts';
import { previewOf } from '../../src/ui/battle/preview.ts';
import { at, table } from '../table.ts';

const MOVE = FUSED.actions.find(({ id }) => id === 'move');
const farClick = (game, to) => movePreview(FUSED, situationOf(game.view()), MOVE, to);

test('a far click goes as far as this turn allows, and shows the rest', () => {
  const { command, onward } = farClick(table('0.......1'), at(7, 0));
  expect(command.at).toEqual(at(5, 0));
  expect(onward).toEqual([at(5, 0), at(6, 0), at(7, 0)]);
});

test('in zero g it stops at the nearest handhold, even off the straight way', () => {
  const game = table('0::::..... .......... ........C1', { gravity: false, under: ':' });
  expect(farClick(game, at(7, 2)).command.at).toEqual(at(4, 0));
});

test.each(['-', 'C', '#'])('a click on the solid square %s stops on its near side', (solid) => {
  const game = table(`.......... 0...${solid}....1 ..........`);
  const { command, onward } = farClick(game, at(4, 1));
  expect([command.at, onward]).toEqual([at(3, 1), undefined]);
});

test('a far console is marched toward, and one beside him is no place to go', () => {
  expect(farClick(table('0.......-1'), at(8, 0)).onward).toEqual([at(5, 0), at(6, 0), at(7, 0)]);
  expect(farClick(table('.0-......1'), at(2, 0)).answer.refused).toBe('out-of-reach');
});

test('a square with no way to it is refused', () => {
  expect(farClick(table('0......#.1'), at(8, 0)).answer.refused).toBe('out-of-reach');
});

test('pointing at a square again, and drawing it, plans nothing again', () => {
  const plan = vi.fn(MOVE.plan);
  const move = { ...MOVE, plan };
  const ruleset = { ...FUSED, actions: FUSED.actions.map((each) => (each === MOVE ? move : each)) };
  const situation = situationOf(table('0.......1').view());
  const pointAt = (to) => {
    const preview = movePreview(ruleset, situation, move, to);
    overlayOf(ruleset, situation, null, preview);
    return outlookOf(ruleset, situation, preview.answer);
  };
  const [near, far] = [pointAt(at(2, 0)), pointAt(at(7, 0))];
  expect(near.onlookers).toHaveLength(1);
  plan.mockClear();
  expect(pointAt(at(2, 0))).toBe(near);
  expect(pointAt(at(7, 0))).toBe(far);
  expect(plan).not.toHaveBeenCalled();
});

test('a preview is not kept past its situation', () => {
  const game = table('0.......1');
  const cost = () =>
    previewOf(FUSED, situationOf(game.view()), MOVE, { at: at(3, 0) }).answer.route.cost;
  expect(cost()).toBe(3);
  game.play({ action: 'move', at: at(1, 0) });
  expect(cost()).toBe(2);
});
