import { describe, expect, test } from 'vitest';
import { scenarioOf, usualParty } from '../../src/campaign/boarding.ts';
import { missionOf } from '../../src/campaign/lookup.ts';
import { DOORS, OUTCOMES } from '../../src/campaign/mission.ts';
import { sceneryOf, siteOf } from '../../src/campaign/site.ts';
import { FLIGHTS } from '../../src/campaign/state.ts';
import { deckOf } from '../../src/campaign/tale/deck.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { standing, WINS_FOR_BOND } from '../../src/campaign/tale/record.ts';
import { distancesTo } from '../../src/grid/distances.ts';
import { sightLine } from '../../src/grid/sight.ts';
import { squaresAround } from '../../src/grid/square.ts';
import { boardOf, objectivesOf } from '../../src/scenario/deploy.ts';
import { SETTINGS, SKIES } from '../../src/scenario/look.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import { startFight } from '../../src/space/fight.ts';
import { onStation } from './voyage.ts';

/** Calls `visit` with every past that some outcomes can make, and the contracts then offered. */
function walk(outcomes, visit, past = [], offers = TALE.first) {
  visit(past, offers);
  if (past.length > 11) throw new Error('The story does not end');
  for (const mission of offers)
    for (const outcome of outcomes) {
      const longer = [...past, { mission, outcome, day: 0 }];
      walk(outcomes, visit, longer, missionOf(mission).next(longer));
    }
}

const endingAfter = (past) => TALE.endings.find((each) => each.isReached(past));

const STORIES = [];
const PASTS = new Map(TALE.missions.map(({ id }) => [id, []]));
walk(['won', 'lost'], (past, offers) => {
  if (offers.length === 0) STORIES.push(past);
  for (const id of offers) PASTS.get(id).push(past);
});

/** One past for each different thing that `read` makes of those before a mission. */
const variantsOf = ({ id }, read) =>
  new Map(PASTS.get(id).map((past) => [JSON.stringify(read(past)), past])).values();

describe('the story', () => {
  test('every path of outcomes and choices ends, in nine or ten missions', () => {
    const lengths = new Set();
    const endings = new Set();
    walk(OUTCOMES, (past, offers) => {
      if (offers.length > 0) return;
      lengths.add(past.length);
      endings.add(endingAfter(past));
    });
    expect(lengths).toEqual(new Set([9, 10]));
    expect(endings).toEqual(new Set(TALE.endings));
  });

  test('every mission is reached, by one of four routes', () => {
    expect([...PASTS].filter(([, pasts]) => pasts.length === 0)).toEqual([]);
    const route = (past) =>
      past
        .slice(0, 9)
        .map(({ mission }) => mission)
        .join();
    expect(new Set(STORIES.map(route)).size).toBe(4);
  });

  test('a victory is the last battle won, with enough won before the finale', () => {
    const isEarned = (past) =>
      past.at(-1).outcome === 'won' &&
      past.slice(0, 8).filter(({ outcome }) => outcome === 'won').length >= WINS_FOR_BOND;
    expect(STORIES.filter((past) => endingAfter(past).isVictory !== isEarned(past))).toEqual([]);
  });

  test('a crew that wins 60% of its battles wins about half of its campaigns', () => {
    const chanceOf = (past) =>
      past.reduce((chance, { outcome }) => chance * (outcome === 'won' ? 0.6 : 0.4), 1 / 4);
    const victories = STORIES.filter((past) => endingAfter(past).isVictory);
    expect(victories.reduce((sum, past) => sum + chanceOf(past), 0)).toBeCloseTo(0.5, 1);
  });

  test.each([
    ['', 'Your bond needs 5 wins: you have 0, with 8 chances left.'],
    ['WWWWLLL', 'Your bond needs 5 wins: you have 4, with 1 chance left.'],
    ['WLWWWW', 'With 5 contracts won, your bond is safe.'],
    ['WLLLL', 'With 1 won, your bond is out of reach.'],
  ])('after "%s" the crew is told: %s', (record, told) => {
    const past = [...record].map((each) => ({ outcome: each === 'W' ? 'won' : 'lost' }));
    expect(standing(past)).toBe(told);
  });

  test('no text names the ship, which the player may rename', () => {
    const texts = [
      TALE.prologue,
      STORIES.map((past) => endingAfter(past).text(past)),
      TALE.missions.map(({ id, summary, reports, briefing, approach }) => [
        [summary, reports, briefing(PASTS.get(id)[0])],
        approach && [approach.briefing, approach.won, approach.drawn, approach.lost],
      ]),
    ];
    expect(JSON.stringify(texts).includes(TALE.ship)).toBe(false);
  });

  test('every mission has Saturn or one of its moons in its sky', () => {
    const skies = TALE.missions.map((mission) => sceneryOf(mission).sky);
    expect(new Set(skies)).toEqual(new Set(SKIES));
  });

  test('the missions use every setting and every kind of objective', () => {
    const grounds = TALE.missions.map(({ ground }) => ground);
    const kinds = grounds.flatMap(({ objectives }) => objectives.map(({ kind }) => kind));
    expect(new Set(grounds.map(({ setting }) => setting))).toEqual(new Set(SETTINGS));
    expect(new Set(kinds)).toEqual(new Set(['hold', 'console', 'exit', 'rescue', 'survive']));
  });
});

describe.each(TALE.missions)('$name', (mission) => {
  const { approach, doors } = mission;
  // Two botches bring both reserves.
  const attempts = ['scan', 'decoy'].map((task, hand) => ({ task, hand, result: 'botch' }));
  const forces = (past) => [mission.enemy(past), mission.allies?.(past)];
  const battles = () =>
    [...variantsOf(mission, forces)].flatMap((past) =>
      (approach ? FLIGHTS : [null]).map((flight) => {
        const station = onStation(mission, { past, attempts }, flight);
        return { station, scenario: scenarioOf(station, usualParty(station)) };
      }),
    );

  test('every briefing is two short paragraphs that end with the crew’s standing', () => {
    for (const past of variantsOf(mission, mission.briefing)) {
      const briefing = mission.briefing(past);
      expect(briefing).toHaveLength(2);
      expect(briefing.join(' ').split(' ').length).toBeLessThan(110);
      expect(briefing[1]).toContain(standing(past));
    }
  });

  test('from every door the battle is legal, the party unseen and the objectives in reach', () => {
    for (const { station, scenario } of battles()) {
      const [crew, enemy] = scenario.sides;
      const board = boardOf(scenario);
      expect(enemy.soldiers).toHaveLength(mission.enemy(station.past).soldiers.length + 2);
      expect(enemy.soldiers.filter(({ hero }) => hero)).toHaveLength(1);
      expect(Object.values(doors)).toContain(siteOf(station).door);
      for (const { squares } of DOORS.map((door) => doors[door])) {
        expect(squares).toHaveLength(mission.party);
        const soldiers = crew.soldiers.map((each, id) => ({ ...each, at: squares[id] ?? each.at }));
        parseScenario({ ...scenario, sides: [{ ...crew, soldiers }, enemy] });
        const isSeen = (own) => enemy.soldiers.some((other) => sightLine(board, other, own));
        expect(soldiers.filter(isSeen)).toEqual([]);
        for (const goal of objectivesOf(scenario).filter(({ kind }) => kind !== 'survive')) {
          const reach = goal.kind === 'console' ? 1 : 0;
          const far = distancesTo(
            board,
            goal.squares.flatMap((at) => squaresAround(at, reach)),
          );
          const cutOff = [...soldiers, ...enemy.soldiers].filter(({ at }) => far(at) === Infinity);
          expect(cutOff).toEqual([]);
        }
      }
    }
  });

  test('it leaves three to eight days in port', () => {
    expect(mission.term - mission.travel).toBeGreaterThanOrEqual(3);
    expect(mission.term - mission.travel).toBeLessThanOrEqual(8);
  });

  if (approach)
    test('its approach can be flown, and losing it changes the ground', () => {
      expect(approach.encounter.id.startsWith(`${approach.game.id}-`)).toBe(true);
      expect(startFight({ ...approach, seed: 1 }).sideToPlay()).not.toBeNull();
      const after = (flight) => siteOf(onStation(mission), flight).conditions;
      expect(after('lost')).not.toEqual(after('won'));
    });
});

test('a deck’s marks give squares, and are left out of its map', () => {
  const deck = deckOf(`
    #1*.!
    #p.*C
  `);
  expect(deck.map).toEqual(['#...-', '#...C']);
  expect(deck.at('p')).toEqual({ x: 1, y: 1 });
  expect(deck.area('*')).toEqual({ x: 2, y: 0, width: 2, height: 2 });
  expect(() => deck.at('q')).toThrow('no mark "q"');
});
