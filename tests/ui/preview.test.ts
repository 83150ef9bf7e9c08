import { expect, test } from 'vitest';
import { situationOf } from '../../src/battle/check.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { movePreview } from '../../src/ui/battle/preview.ts';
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

test('a square with no way to it is refused', () => {
  expect(farClick(table('0......#.1'), at(8, 0)).answer.refused).toBe('out-of-reach');
});
