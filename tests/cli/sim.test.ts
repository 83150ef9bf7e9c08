import { expect, test } from 'vitest';
import { wilsonInterval } from '../../src/cli/sim/interval.ts';
import { playBattle, scenarioFor } from '../../src/cli/sim/request.ts';
import { openLedger } from '../../src/cli/sim/summary.ts';
import { hasZeroG } from '../../src/scenario/deploy.ts';
import { drawn } from '../table.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [81, 263, 0.2553, 0.3662],
])('%i of %i has the Wilson interval %f to %f', (wins, battles, low, high) => {
  expect(wilsonInterval(wins, battles)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('half-zero-g changes gravity after each pair of swapped battles', () => {
  const series = { ground: { size: 'small', gravity: 'half-zero-g' }, seed: 3 };
  const weightless = [0, 1, 2, 3, 4].map((index) => hasZeroG(scenarioFor(series, index)));
  expect(weightless).toEqual([false, false, true, true, false]);
});

test('soldiers and actions are credited to the player, whichever side it had', () => {
  const request = {
    ground: drawn('0.........#2 1.........#.', { friends: 2, roundLimit: 2, fog: true }),
    ruleset: 'fused',
    options: [],
    players: ['rush', 'camp'],
    seed: 1,
    swap: true,
  };
  const ledger = openLedger();
  for (const index of [0, 1, 2]) ledger.add(playBattle(request, index));
  const { players, lengths, wins } = ledger.summary(0);
  expect(players.map(({ fielded }) => fielded)).toEqual([5, 4]);
  expect(players.map(({ winRate }) => winRate)).toEqual(wins.map((won) => won / 3));
  expect(lengths).toEqual({ 2: 3 });
  expect(players[0].actions).not.toEqual(players[1].actions);
});
