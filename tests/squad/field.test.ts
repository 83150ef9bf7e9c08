import { expect, test } from 'vitest';
import { PASS } from '../../src/battle/actions/end-turn.ts';
import { seededFaces } from '../../src/dice/generator.ts';
import { hasAir, hasFooting } from '../../src/grid/board.ts';
import { distancesTo } from '../../src/grid/distances.ts';
import { sightLine } from '../../src/grid/sight.ts';
import { includes } from '../../src/grid/square.ts';
import { startMatch } from '../../src/match/match.ts';
import { parseSave } from '../../src/match/save/read.ts';
import { writeSave } from '../../src/match/save/write.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { findScenario, SCENARIOS } from '../../src/scenario/built-in.ts';
import { boardOf, objectivesOf } from '../../src/scenario/deploy.ts';
import { generateScenario } from '../../src/scenario/generate/index.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import { buySquad } from '../../src/squad/buy.ts';
import { fielded } from '../../src/squad/field.ts';
import { fieldingNotes } from '../../src/squad/fielding-notes.ts';
import { soldierIn } from '../../src/squad/roles.ts';
import { at, drawn } from '../table.ts';
import { rifleman, squadOf } from './soldiers.ts';

const bought = (soldiers, seed = 1) => buySquad(20_000, seededFaces(seed), { soldiers });
const squaresOf = (scenario, side) => scenario.sides[side].soldiers.map((each) => each.at);

const GENERATED = [1, 2, 3, 4].map((seed) => generateScenario({ seed }));

test.each([...SCENARIOS, ...GENERATED])('$name takes any squad on either side', (scenario) => {
  const board = boardOf(scenario);
  const goals = objectivesOf(scenario).flatMap(({ squares }) => squares);
  for (const side of [0, 1]) {
    const starts = squaresOf(scenario, side);
    const isSeen = (square) =>
      squaresOf(scenario, 1 - side).some((enemy) =>
        sightLine(board, { at: enemy }, { at: square }),
      );
    for (const size of [1, 12]) {
      const after = fielded(scenario, side, bought(size, side));
      expect(parseScenario(after)).toEqual(after);
      expect(after.sides[1 - side]).toEqual(scenario.sides[1 - side]);
      expect(after.sides[side].vehicles).toEqual(scenario.sides[side].vehicles);
      for (const square of squaresOf(after, side).filter((each) => !includes(starts, each))) {
        expect(distancesTo(board, starts)(square)).toBeLessThan(10);
        expect([hasFooting(board, square), includes(goals, square)]).toEqual([true, false]);
      }
      // A small ship may have no hidden square left for the last of twelve.
      if (!starts.some(isSeen)) expect(squaresOf(after, side).slice(0, 8).some(isSeen)).toBe(false);
    }
  }
});

test('a battle between two squads survives a save, and a speciality gives its skill', () => {
  const medics = squadOf(soldierIn('medic', 'Ward'));
  const scenario = fielded(fielded(findScenario('discharge'), 0, medics), 1, bought(6));
  const match = startMatch({ scenario, ruleset: FUSED, options: [], seed: 1, fog: true });
  match.execute(PASS);
  const skirmish = { ...match.setup, seats: ['human', 'normal'] };
  const saved = parseSave(JSON.parse(writeSave({ skirmish, moves: match.moves() })));
  expect(saved.skirmish.scenario).toEqual(scenario);
  expect(scenario.sides[0].soldiers[0].levels['scientific-field']).toBe(3);
});

test('whoever is to be rescued stays, and his namesake on either side takes a number', () => {
  const squad = squadOf(rifleman({ name: 'marsh' }), rifleman({ name: 'Marsh 2' }));
  const namesOn = (side) =>
    fielded(findScenario('discharge'), side, squad).sides[side].soldiers.map(({ name }) => name);
  expect([0, 1].map(namesOn)).toEqual([
    ['marsh 3', 'Marsh 2', 'Marsh'],
    ['marsh 3', 'Marsh 2'],
  ]);
});

test('an exit never needs more than the squad has', () => {
  const scenario = findScenario('flameout');
  expect(fielded(scenario, 0, bought(1)).objectives.map(({ needed }) => needed)).toEqual([1, 2]);
  expect(fieldingNotes(scenario, 0, bought(1))).toContain(
    '“Reach the boat” needs 1 to get out, not 2.',
  );
});

test('the one square with air goes to the one with no suit', () => {
  const scenario = drawn('0...#1', { air: false, zones: [{ x: 2, y: 0, air: true }] });
  const unsuited = (name) => rifleman({ name, armour: 'vest' });
  const squad = squadOf(rifleman(), unsuited('Iyer'), unsuited('Chen'));
  const squares = squaresOf(fielded(scenario, 0, squad), 0);
  expect(squares).toEqual([at(1, 0), at(2, 0), at(0, 0)]);
  expect(squares.map((square) => hasAir(boardOf(scenario), square))).toEqual([false, true, false]);
  expect(fieldingNotes(scenario, 0, squad)).toContain(
    'Chen will start in vacuum with no suit (B20).',
  );
});

test('a squad that does not fit is refused', () => {
  expect(() => fielded(drawn('0.#1.'), 0, bought(3))).toThrow(
    'Test has room for 2 on that side, and the squad has 3',
  );
  expect(() => fielded(drawn('0.1'), 0, squadOf())).toThrow('the squad has no soldiers');
});
