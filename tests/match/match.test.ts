import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide, findPlayer } from '../../src/ai/index.ts';
import { tallyOf } from '../../src/battle/tally.ts';
import { startMatch } from '../../src/match/match.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { brawls } from '../brawls.ts';
import { at, burst, drawn, LIGHT_WOUND, MISS, move, table } from '../table.ts';

function playOut({ scenario, seed }, players = ['normal', 'random']) {
  const match = startMatch({ scenario, ruleset: FUSED, seed, fog: scenario.fog });
  for (let side = match.sideToPlay(); side !== null; side = match.sideToPlay()) {
    const player = findPlayer(players[side]);
    expect(match.execute(decide(player, FUSED, match.view(side), match.decisionSeed()))).toBeNull();
  }
  return match;
}

test('the same seed gives the same battle, and another seed another', () => {
  const property = fc.property(brawls(FUSED), (brawl) => {
    const events = playOut(brawl).events();
    expect(playOut(brawl).events()).toEqual(events);
    expect(playOut({ ...brawl, seed: brawl.seed + 1 }).events()).not.toEqual(events);
  });
  fc.assert(property, { seed: 1, numRuns: 2, endOnFailure: true });
});

test('a side is never told where an enemy is whom it does not see', () => {
  const property = fc.property(brawls(FUSED, { fog: fc.constant(true) }), (brawl) => {
    const match = playOut(brawl, ['rush', 'random']);
    let before = match.openingView(0);
    for (const { event, view } of match.sightings(0, 0)) {
      if (['moved', 'fired', 'thrown', 'rolled', 'changed'].includes(event.type)) {
        expect(before.soldiers.map(({ id }) => id)).toContain(event.soldier);
      }
      before = view;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true });
});

describe('undo', () => {
  const QUICKEST = { levels: { combat: 1 } };
  const SLOWEST = { levels: {} };
  const start = (picture: string) => {
    const scenario = drawn(picture, { soldiers: { 0: QUICKEST, 1: SLOWEST } });
    return startMatch({ scenario, ruleset: FUSED, seed: 1, fog: true });
  };

  test('takes back a move that rolled and revealed nothing', () => {
    const match = start('0...+.1');
    const [view, count] = [match.view(0), match.events().length];
    match.execute(move(2, 0));
    expect(match.undo()).toBe(true);
    expect([match.view(0), match.events().length]).toEqual([view, count]);
    expect(match.undo()).toBe(false);
  });

  test.each([
    ['a move that reveals an enemy', '0...+.1', move(4, 0)],
    ['a shot', '0.....1', burst(1)],
    ['the end of a turn', '0.....1', { action: 'end-turn' }],
  ])('does not take back %s', (_, picture, command) => {
    const match = start(picture);
    expect(match.execute(command)).toBeNull();
    expect(match.undo()).toBe(false);
  });
});

describe('the tally', () => {
  test('counts a shot, its drift, and its hit against its chance', () => {
    const events = table('...0...1', { gravity: false, under: ':' }).play(burst(1), LIGHT_WOUND);
    expect(tallyOf(events, 0)).toEqual({
      shots: 1,
      drifts: 1,
      attacks: 1,
      hits: 1,
      wounds: 1,
      expectedHits: expect.closeTo(0.55),
    });
  });

  test('counts a cone as one shot, however many it later finds', () => {
    const game = table('0..... ...... ...... .....1');
    const events = [...game.play({ action: 'auto', at: at(5, 0) }), ...game.play(move(5, 1), MISS)];
    expect(tallyOf(events, 0)).toMatchObject({ shots: 1, attacks: 1, hits: 0 });
  });
});
