import { describe, expect, test } from 'vitest';
import { seededFaces } from '../../../src/dice/generator.ts';
import { questionOf } from '../../../src/lab/questions.ts';
import { startSpaceLesson } from '../../../src/lessons/space/run.ts';
import { SHIP_DUEL_LESSON } from '../../../src/lessons/space/ship-duel.ts';
import { checkCommand, legalCommands } from '../../../src/space/check.ts';
import { meanDamage } from '../../../src/space/damage.ts';
import { startFight } from '../../../src/space/fight.ts';
import { usualCommand } from '../../../src/space/prompt.ts';
import { crewAt, refitted } from '../../../src/space/refit.ts';
import { safestMix } from '../../../src/space/ship-duel/ai/matrix.ts';
import { exchangeFire } from '../../../src/space/ship-duel/exchange.ts';
import { SHIP_DUEL as game } from '../../../src/space/ship-duel/index.ts';
import { orderOdds } from '../../../src/space/ship-duel/odds.ts';
import { rangeOf } from '../../../src/space/ship-duel/state.ts';
import { allOut } from '../../../src/space/ship-duel/weapons.ts';
import { umpireFor } from '../../../src/space/umpire.ts';
import { bridge, COAST, carrying } from './bridge.ts';

const playerOf = (id) => game.players.find((player) => player.id === id);

function played(encounter, seed, ids, atEachPrompt = () => {}) {
  const fight = startFight({ game, encounter, seed });
  for (let side = fight.sideToPlay(); side !== null; side = fight.sideToPlay()) {
    atEachPrompt(fight, side);
    const command = playerOf(ids[side]).decide(fight.view(side), fight.decisionFaces());
    expect(fight.execute(command).reason).toBeUndefined();
  }
  return fight;
}

const PAIRINGS = game.hulls.flatMap((first) => game.hulls.map((second) => [first.id, second.id]));

test.each([...PAIRINGS.entries()])(
  'pairing %i, %j, plays to its end and can be saved',
  (seed, hulls) => {
    const encounter = hulls.reduce(
      (each, hull, id) =>
        refitted(each, id, { hull, levels: crewAt(game, 1 + ((seed + 2 * id) % 5)) }),
      game.encounters[seed % game.encounters.length],
    );
    const ids = [game.players[seed % game.players.length].id, 'rush'];
    const fight = played(encounter, seed, ids, (now, side) => {
      const view = now.view(side);
      expect(legalCommands(game, view).length).toBeGreaterThan(1);
      expect(checkCommand(game, view, usualCommand(game.prompt(view))).reason).toBeUndefined();
    });
    for (const { sheet } of fight.view(null).ships)
      expect(game.sheetSchema.parse(sheet)).toEqual(sheet);
    for (const event of fight.moves().flatMap(({ events }) => events)) {
      if (event.type === 'rolled') expect(questionOf(event.trace), event.purpose).toBeDefined();
      else if (!['noted', 'roundBegan', 'ended'].includes(event.type))
        expect(game.eventSchema.parse(JSON.parse(JSON.stringify(event)))).toEqual(event);
    }
  },
);

describe.each(game.encounters)('$id', (encounter) => {
  test('shows the second captain and the room the same thing, whatever the first has ordered', () => {
    played(encounter, 1, ['rush', 'random'], (fight, side) => {
      if (side === 1 || fight.view(null).ships[1].isReady) return;
      const seen = legalCommands(game, fight.view(0)).map((command) => {
        const branch = startFight({ game, encounter, seed: 1 }, fight.moves());
        branch.execute(command);
        const last = branch.moves().length - 1;
        return JSON.stringify(
          [1, 'public'].map((who) => [branch.view(who), branch.glimpses(who, last)]),
        );
      });
      expect(new Set(seen).size).toBe(1);
    });
  });

  test('gives every order odds that total 1 and open in the lab', () => {
    played(encounter, 2, ['rush', 'easy'], (fight, side) => {
      const view = fight.view(side);
      for (const command of legalCommands(game, view)) {
        const plan = game.plan(view, command);
        for (const field in command.choices) expect(plan.brief(field)).toMatch(/\d/);
        for (const { outcomes, calls } of plan.consequences().forecasts) {
          expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
          expect(calls.map(questionOf)).not.toContain(undefined);
        }
      }
    });
  });
});

test('the odds of a whole broadside are those that its dice give', () => {
  const duel = bridge(14, [
    { beam: 3, ...carrying('torpedoes', 'missiles', 'salvos') },
    { screen: 1, defence: 2, beam: 1 },
  ]);
  duel.give(COAST);
  const orders = [allOut(duel.state(), 0), allOut(duel.state(), 1)];
  const [faces, trials] = [seededFaces(1), 3000];
  let total = 0;
  for (let trial = 0; trial < trials; trial++) {
    const umpire = umpireFor(game, duel.state(), faces);
    exchangeFire(umpire, orders);
    total += umpire.state().ships[1].damage;
  }
  // Four standard errors.
  expect(
    Math.abs(total / trials - meanDamage(orderOdds(duel.state(), 0, orders[0], true))),
  ).toBeLessThan(0.75);
});

test('the AI mixes its orders where any one would be punished', () => {
  expect(
    safestMix([
      [2, -1],
      [-1, 1],
    ]),
  ).toEqual([expect.closeTo(0.4, 1), expect.closeTo(0.6, 1)]);
  expect(
    safestMix([
      [0, 1],
      [2, 3],
    ]),
  ).toEqual([0, 1]);
});

test('the lesson plays Q32’s worked example, and ends with the target destroyed', () => {
  const run = startSpaceLesson(SHIP_DUEL_LESSON);
  const steps = SHIP_DUEL_LESSON.steps.map(() => {
    expect(run.give(run.wanted())).toBe(true);
    const view = run.fight.view(0);
    return [rangeOf(view), view.ships[1].damage, view.ships[1].failed.length];
  });
  expect(steps).toEqual([
    [12, 0, 0],
    [12, 4, 0],
    [18, 4, 0],
    [18, 8, 0],
    [11, 8, 0],
    [11, 13, 0],
  ]);
  expect(run.fight.view(0).result.winner).toBe(0);
});
