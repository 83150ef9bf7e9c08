import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../../src/dice/odds.ts';
import { definedRules } from '../../../src/dice/rule.ts';
import { findRule } from '../../../src/lab/index.ts';
import { questionOf } from '../../../src/lab/questions.ts';
import { DOGFIGHT_LESSON } from '../../../src/lessons/space/dogfight.ts';
import { startSpaceLesson } from '../../../src/lessons/space/run.ts';
import { dogfightScene } from '../../../src/render/space/dogfight/index.ts';
import { DOGFIGHT as game } from '../../../src/space/dogfight/index.ts';
import { craftOf, startFight } from '../../../src/space/fight.ts';
import { crewAt, hullsFor, refitted } from '../../../src/space/refit.ts';

/** An encounter with its hulls and crews dealt round by the seed. */
function mixed(encounter, seed) {
  return craftOf(encounter).reduce((soFar, entrant, id) => {
    const hulls = hullsFor(game, entrant);
    const change = {
      hull: hulls[(seed + id * 2) % hulls.length].id,
      levels: crewAt(game, 1 + ((seed + id) % 5)),
    };
    return refitted(soFar, id, change);
  }, encounter);
}

function fought(encounter, seed, watch) {
  const fight = startFight({ game, encounter, seed });
  for (let side = fight.sideToPlay(); side !== null; side = fight.sideToPlay()) {
    const player = game.players[(seed * 2 + side) % game.players.length];
    const command = player.decide(fight.view(side), fight.decisionFaces());
    const plan = fight.execute(command);
    expect(plan.reason).toBeUndefined();
    watch?.(fight, plan, command);
  }
  return fight;
}

function expectLabToOpen(call) {
  const { rule, input } = questionOf(call);
  const chances = (odds) => odds.map(({ chance }) => chance);
  const { trace } = findRule(rule).roll(Object.entries(input), () => 3);
  const defined = definedRules().get(call.rule);
  expect(chances(oddsOf(defined, trace.input))).toEqual(chances(oddsOf(defined, call.input)));
}

describe.each(game.encounters)('$id', (encounter) => {
  test('any hulls, crews and players fight to an end, and every event can be saved', () => {
    for (let seed = 0; seed < 8; seed++) {
      const fight = fought(mixed(encounter, seed), seed);
      const events = fight.moves().flatMap((move) => move.events);
      const own = events.filter(
        ({ type }) => !['roundBegan', 'rolled', 'noted', 'ended'].includes(type),
      );
      expect(own.map((event) => game.eventSchema.parse(JSON.parse(JSON.stringify(event))))).toEqual(
        own,
      );
      const { craft } = fight.view(null);
      for (const { sheet } of craft) expect(game.sheetSchema.parse(sheet)).toEqual(sheet);
      const stores = craft.flatMap((each) => [
        each.fuel,
        each.decoys,
        ...each.missiles,
        ...each.bursts,
      ]);
      expect(Math.min(...stores)).toBeGreaterThanOrEqual(0);
    }
  });

  test('every forecast totals 1, and it and every roll open in the lab', () => {
    fought(encounter, 1, (fight, plan) => {
      for (const { outcomes, calls } of plan.consequences().forecasts) {
        expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
        calls.forEach(expectLabToOpen);
      }
      for (const { trace } of fight.moves().at(-1).events) if (trace) expectLabToOpen(trace);
    });
  });

  test('nothing that the enemy or the room sees depends on sealed orders', () => {
    const seenAfter = (choices) => {
      const fight = startFight({ game, encounter, seed: 1 });
      while (fight.sideToPlay() === 0) {
        const { fields } = game.prompt(fight.view(0));
        const picked = fields.map(({ id, options }) => [id, options.at(choices).id]);
        fight.execute({ action: 'orders', choices: Object.fromEntries(picked) });
        expect(fight.glimpses('public', fight.moves().length - 1)).toEqual([]);
      }
      return [1, 'public'].map((onlooker) => [
        fight.view(onlooker),
        fight.moves().map((_, move) => fight.glimpses(onlooker, move)),
      ]);
    };
    expect(seenAfter(0)).toEqual(seenAfter(-1));
  });

  test('the scene keeps craft apart and in the frame, and comes to rest', () => {
    const fight = fought(encounter, 0);
    const scene = dogfightScene(encounter, false);
    const size = { x: 10, y: 14 };
    let clock = 0;
    for (const move of fight.moves().keys()) {
      for (const glimpse of fight.glimpses(null, move)) clock += scene.begin(glimpse, clock);
      clock += 2000;
      const { pace, captions } = scene.draw({ stamp: () => {}, size, clock });
      expect(pace).toBe('rest');
      expect(captions.filter(({ at }) => !(Math.abs(at.x) < 5 && Math.abs(at.y) < 7))).toEqual([]);
      expect(
        new Set(captions.map(({ at }) => `${Math.round(at.x)} ${Math.round(at.y)}`)).size,
      ).toBe(captions.length);
    }
  });
});

test('the lesson plays the worked examples, and ends with the drone shot down', () => {
  const run = startSpaceLesson(DOGFIGHT_LESSON);
  const said = DOGFIGHT_LESSON.steps.map(({ says }) => {
    const words = says(run.fight.view(0));
    expect(run.give(run.wanted())).toBe(true);
    return `${words} ${run.debrief()}`;
  });
  expect(said[1]).toContain(
    '3 rolls, each with barrage −2, so under 8. One missed, and the others dealt 3 and 8',
  );
  expect(said[3]).toContain('all that 3d6+2 can: 20');
  expect(said[4]).toContain('sped up to 200 m/s');
  expect(run.fight.view(0).result).toEqual({ winner: 0, reason: 'rout' });
});
