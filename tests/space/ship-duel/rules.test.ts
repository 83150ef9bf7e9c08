import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../../src/dice/odds.ts';
import { pointDefence } from '../../../src/rulesets/quality/rules/ship-damage.ts';
import { beamDiceAt, torpedoTargetAt } from '../../../src/rulesets/quality/rules/ship-ranges.ts';
import { SHIP_DUEL as game } from '../../../src/space/ship-duel/index.ts';
import { SHIP_CLASSES } from '../../../src/space/ship-duel/ships.ts';
import { rangeOf } from '../../../src/space/ship-duel/state.ts';
import { bridge, COAST, carrying } from './bridge.ts';

const GUIDED = [6, 3, 4];
const SCREENED = [6, 7, 4];
const WILD = [2, 3, 4];

test('the four ships have Q35’s hull, thrust and screen, and all of them fight', () => {
  const figures = Object.values(SHIP_CLASSES).map(({ fit }) => [fit.hull, fit.thrust, fit.screen]);
  expect(figures).toEqual([
    [5, 6, 0],
    [9, 6, 0],
    [15, 6, 1],
    [24, 4, 1],
  ]);
  const used = game.encounters.flatMap(({ sides }) => sides.map(({ craft }) => craft[0].hull));
  expect(new Set(used)).toEqual(new Set(Object.keys(SHIP_CLASSES)));
});

test('a band includes its far edge', () => {
  expect([0, 12, 13, 24, 25, 36, 37].map((range) => beamDiceAt(3, range))).toEqual([
    3, 3, 2, 2, 1, 1, 0,
  ]);
  expect([0, 6, 7, 12, 13, 30, 31].map(torpedoTargetAt)).toEqual([2, 2, 3, 3, 4, 6, null]);
});

describe('thrust', () => {
  test('adds both burns', () => {
    const duel = bridge(30, [{}, { thrust: 4 }]);
    duel.give([{ thrust: 'close' }, { thrust: 'open-half' }]);
    expect(rangeOf(duel.state())).toBe(26);
  });

  test('may carry the ships past each other, and closing then leads back', () => {
    const duel = bridge(3);
    duel.give([{ thrust: 'close' }, { thrust: 'close' }]);
    expect(rangeOf(duel.state())).toBe(9);
    duel.give([{ thrust: 'close' }, {}]);
    expect(rangeOf(duel.state())).toBe(3);
  });

  test('stops at the end of the lane', () => {
    const duel = bridge(30, [], [{ place: 2 }]);
    expect(duel.plan({ thrust: 'open' }).refused).toBe('out-of-reach');
    duel.give([{ thrust: 'open-half' }, {}]);
    expect(duel.ship(0).place).toBe(0);
  });

  test('away from the enemy masks torpedoes and salvos, but not missiles', () => {
    const duel = bridge(6, [carrying('torpedoes', 'missiles', 'salvos')]);
    duel.give([{ thrust: 'open-half' }, {}]);
    const refusals = ['torpedoes', 'salvos', 'missiles'].map(
      (store) => duel.plan({ [store]: '1' }).refused,
    );
    expect(refusals).toEqual(['no-line', 'no-line', undefined]);
  });
});

describe('guns', () => {
  test('Q32’s worked example deals 4', () => {
    const duel = bridge(12, [{ beam: 3 }]);
    duel.give(COAST, [4, 7, 1, 3, 4, 3, 5, 8]);
    expect(duel.ship(1).damage).toBe(4);
  });

  test('a screen makes a beam die a d10, until it fails', () => {
    const screened = bridge(12, [{ beam: 1 }, { screen: 1 }]);
    screened.give(COAST, [4, 7, 10]);
    const bare = bridge(12, [{ beam: 1 }, { screen: 1 }], [{}, { failed: ['screen'] }]);
    expect(() => bare.give(COAST, [2, 2, 6, 4, 7, 10])).toThrow('die 6 is a d8');
  });

  test('a minor torpedo deals d3 and a major d6, and each spends one', () => {
    const duel = bridge(12, [carrying('torpedoes')]);
    duel.give([...COAST, { torpedoes: '2' }], [7, 2, 6, 3, 7, 8, 6, 6]);
    expect([duel.ship(1).damage, duel.ship(0).stocks.torpedoes]).toEqual([9, 0]);
  });

  test('two 1s jam the weapon', () => {
    const duel = bridge(12, [{ beam: 1, ...carrying('torpedoes') }]);
    duel.give([...COAST, { torpedoes: '1' }], [1, 1, 5, 1, 1, 3]);
    expect(duel.ship(0).failed).toEqual(['beam', 'torpedoes']);
  });

  test('a ship that is destroyed still fires that round', () => {
    const duel = bridge(12, [{ beam: 1 }, { beam: 1 }], [{ damage: 39 }, { damage: 39 }]);
    duel.give(COAST, [2, 7, 5, 2, 7, 5]);
    expect(duel.state().result).toEqual({ winner: null, reason: 'objective' });
  });
});

describe('missiles', () => {
  test('fly 18 a round, and deal 2d6 in the third from 54', () => {
    const duel = bridge(54, [carrying('missiles')]);
    duel.give([...COAST, { missiles: '2' }], [...GUIDED, ...WILD]);
    expect(duel.state().missiles).toMatchObject([{ place: 38, fuel: 2 }]);
    duel.give(COAST);
    duel.give(COAST, [6, 3]);
    expect([duel.ship(1).damage, duel.state().missiles]).toEqual([9, []]);
  });

  test('can be outrun', () => {
    const duel = bridge(54, [carrying('missiles')]);
    duel.give([...COAST, { missiles: '2' }], [...GUIDED, ...WILD]);
    duel.give([{}, { thrust: 'open-half' }, ...COAST]);
    expect(duel.notes()).toContain('sees a missile burn out 3 short');
    expect(duel.state().missiles).toEqual([]);
  });

  test('are stopped on 4+, or 5+ if screened', () => {
    const duel = bridge(18, [carrying('missiles'), { defence: 2 }]);
    duel.give([...COAST, { missiles: '2' }], [...SCREENED, ...GUIDED, 4, 4, 2, 3]);
    expect(duel.ship(1).damage).toBe(5);
  });

  test('use up the point defence that a salvo would have met', () => {
    const duel = bridge(18, [carrying('missiles', 'salvos'), { defence: 1 }]);
    const twoOnTarget = [2, 5, 4, 4, 12, 12, 12, 12];
    duel.give([...COAST, { missiles: '1', salvos: '1' }], [...GUIDED, ...twoOnTarget, 6, 3, 4]);
    expect(duel.ship(1).damage).toBe(7);
  });

  test('meet more dice when the beam guards, and it does not fire', () => {
    const duel = bridge(12, [carrying('missiles'), { beam: 2, defence: 1 }]);
    duel.give([...COAST, { missiles: '1' }, { beam: 'guard' }], [...GUIDED, 1, 1, 4]);
    expect(duel.notes()).toContain('stops every missile');
  });

  test('get past two dice a quarter of the time, when alone', () => {
    const odds = oddsOf(pointDefence, { plain: 1, screened: 0, salvo: 0, dice: 2 });
    expect(odds.find(({ outcome }) => outcome.singles === 1).chance).toBeCloseTo(0.25, 12);
  });

  test('a salvo reaches 24', () => {
    const refusalAt = (range) => {
      const duel = bridge(range, [carrying('missiles', 'salvos')]);
      duel.give(COAST);
      return duel.plan({ salvos: '1' }).refused;
    };
    expect([24, 25].map(refusalAt)).toEqual([undefined, 'out-of-reach']);
  });
});

describe('systems', () => {
  test('are tested on 6, 5+ and 4+, once for each quarter lost', () => {
    const duel = bridge(6, [carrying('torpedoes'), { hull: 8, screen: 1, defence: 1 }]);
    const tests = [[6, 5, 5], [5, 4], [4]].flat();
    duel.give([...COAST, { torpedoes: '1' }], [7, 8, 1, 6, ...tests]);
    expect(duel.ship(1).failed).toEqual(['drive', 'screen', 'defence']);
  });

  test.each([
    ['major', [7, 8, 6], [], []],
    ['minor', [7, 2, 6], ['defence'], []],
    ['failed', [6, 2, 6], ['defence'], ['defence']],
  ])('after a %s repair', (_, dice, duringFire, afterFire) => {
    const duel = bridge(6, [{ defence: 1, ...carrying('torpedoes') }], [{ failed: ['defence'] }]);
    duel.give(COAST, dice);
    expect(duel.ship(0).failed).toEqual(duringFire);
    duel.give([{}]);
    expect(duel.ship(0).failed).toEqual(afterFire);
  });

  test('are repaired with their own skill, against a die that grows with the burn', () => {
    const [drives, weaponry] = [
      { quality: 6, skill: 12 },
      { quality: 6, skill: 4 },
    ];
    const crew = {
      ...bridge(0).ship(0).sheet.crew,
      'starship-drives': drives,
      'starship-weaponry': weaponry,
    };
    const duel = bridge(30, [{ crew, screen: 1, beam: 1 }], [{ failed: ['screen', 'beam'] }]);
    const rolled = (choices) => duel.plan(choices).consequences().forecasts[0].calls[0].input;
    expect(rolled({ repair: 'screen' })).toEqual({ ...drives, difficulty: 6 });
    expect(rolled({ repair: 'beam', thrust: 'open-half' })).toEqual({ ...weaponry, difficulty: 8 });
    expect(rolled({ repair: 'beam', thrust: 'close' })).toEqual({ ...weaponry, difficulty: 10 });
  });

  test('a ship with no drive and nothing else to repair is not asked for thrust', () => {
    const duel = bridge(30, [], [{}, { failed: ['drive'] }]);
    duel.give([{ thrust: 'close' }], [2, 2, 6]);
    expect([rangeOf(duel.state()), duel.state().round]).toEqual([24, 2]);
  });
});

test('a ship is beaten at the limit that its encounter sets', () => {
  const duel = bridge(12, [{ beam: 1 }], [{}, { damage: 19, limit: 20 }]);
  duel.give(COAST, [2, 7, 5]);
  expect([duel.ship(1).fate, duel.state().result.winner]).toEqual(['beaten', 0]);
});

test('when time is up, the ship that is less hurt for its size wins', () => {
  const duel = bridge(30, [{ hull: 8 }], [{ damage: 1 }, { damage: 4 }], { roundLimit: 1 });
  duel.give(COAST);
  expect(duel.state().result).toEqual({ winner: 1, reason: 'limit' });
});
