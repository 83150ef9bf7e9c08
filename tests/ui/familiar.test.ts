import { expect, test } from 'vitest';
import { decide, findPlayer } from '../../src/ai/index.ts';
import { withTerrain } from '../../src/grid/board.ts';
import { startMatch } from '../../src/match/match.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { findScenario } from '../../src/scenario/built-in.ts';
import { createRecogniser } from '../../src/ui/battle/familiar.ts';
import { at, move, table } from '../table.ts';

test('what has not changed comes back as the same objects', () => {
  const recognise = createRecogniser();
  const game = table('0.......1');
  const before = recognise(structuredClone(game.view()));
  game.play(move(2, 0));
  const after = recognise(structuredClone(game.view()));
  expect(after.board).toBe(before.board);
  expect(after.mission).toBe(before.mission);
  expect(after.soldiers[1]).toBe(before.soldiers[1]);
  expect(after.soldiers[0].character).toBe(before.soldiers[0].character);
  expect([before, after].map(({ soldiers }) => soldiers[0].at)).toEqual([at(0, 0), at(2, 0)]);
});

test('an opened door gives the board that was supposed, and the old one is still known', () => {
  const recognise = createRecogniser();
  const view = table('0.......1').view();
  const changed = { ...view, board: withTerrain(view.board, at(4, 0), 'open-door') };
  const { board } = recognise(structuredClone(view));
  expect(recognise(structuredClone(changed)).board).toBe(withTerrain(board, at(4, 0), 'open-door'));
  expect(recognise(structuredClone(view)).board).toBe(board);
});

test('through a battle, a recognised view equals the true one and gives the same command', () => {
  const recognise = createRecogniser();
  const player = findPlayer('normal');
  const match = startMatch({
    scenario: findScenario('dead-ship'),
    ruleset: FUSED,
    seed: 2,
    fog: true,
  });
  for (let commands = 0; commands < 30 && match.sideToPlay() !== null; commands++) {
    const view = match.view(match.sideToPlay());
    const known = recognise(structuredClone(view));
    expect(known).toEqual(view);
    const command = decide(player, FUSED, view, match.decisionSeed());
    expect(decide(player, FUSED, known, match.decisionSeed())).toEqual(command);
    match.execute(command);
  }
});
