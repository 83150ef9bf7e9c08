import { expect, test } from 'vitest';
import { findScenario, SCENARIOS } from '../../src/scenario/built-in.ts';

const soldiersOf = (id: string) => findScenario(id).sides.map(({ soldiers }) => soldiers);
const modsOf = (soldiers) => soldiers.flatMap(({ weapons }) => weapons.flatMap(({ mods }) => mods));

test.each(['id', 'name', 'setting'])('there are twelve scenarios, each with its own %s', (key) => {
  expect(SCENARIOS).toHaveLength(12);
  expect(new Set(SCENARIOS.map((scenario) => scenario[key])).size).toBe(12);
});

test('each has a briefing of two paragraphs', () => {
  expect(SCENARIOS.filter(({ briefing }) => briefing.length !== 2)).toEqual([]);
});

test('at least five are in zero g from start to end', () => {
  const weightless = SCENARIOS.filter((scenario) =>
    [scenario, ...scenario.zones, ...scenario.switches].every(({ gravity }) => !gravity),
  );
  expect(weightless.length).toBeGreaterThanOrEqual(5);
});

test('between them they use every kind of objective (B22)', () => {
  const kinds = SCENARIOS.flatMap(({ objectives }) => objectives.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(['hold', 'console', 'exit', 'rescue', 'survive']));
});

test('flameout loses all its gravity in round 3', () => {
  const { gravity, switches } = findScenario('flameout');
  expect(gravity).toBe(true);
  expect(switches).toEqual([{ label: expect.any(String), gravity: false, round: 3 }]);
});

test('deep-seam is dark, and has flashlights and silencers', () => {
  expect(findScenario('deep-seam').light).toBe(false);
  expect(modsOf(soldiersOf('deep-seam').flat())).toEqual(
    expect.arrayContaining(['flashlight', 'silencer']),
  );
});

test('blowout loses its air in the rounds that its briefing names', () => {
  const { switches, briefing } = findScenario('blowout');
  const named = [...briefing[1].matchAll(/round (\d+)/g)].map(([, round]) => Number(round));
  expect(named).toHaveLength(2);
  expect(switches).toMatchObject(named.map((round) => ({ air: false, round })));
});

test('tin-god sets a hacker and an anti-materiel rifle against one heavy exoskeleton', () => {
  const [hands, receivers] = soldiersOf('tin-god');
  expect(receivers.filter(({ armour }) => armour === 'heavy-exoskeleton')).toHaveLength(1);
  expect(hands.filter(({ levels }) => levels['sensors-ew'])).toHaveLength(1);
  expect(hands.flatMap(({ weapons }) => weapons.map(({ id }) => id))).toContain('amr');
});

test('point-of-honour is fought with swords alone, first under Roll-Under', () => {
  expect(findScenario('point-of-honour').rulesets[0]).toBe('2d6');
  for (const soldier of soldiersOf('point-of-honour').flat())
    expect(soldier).toMatchObject({ weapons: [], grenades: 0, kit: ['sword'] });
});

test('whoever is to be brought out of discharge is unarmed', () => {
  const [{ soldier }] = findScenario('discharge').objectives;
  const [marshals] = soldiersOf('discharge');
  const witness = marshals.find(({ name }) => name === soldier);
  expect(witness).toMatchObject({ weapons: [], grenades: 0, kit: [] });
});

test('black-ice is 12 v 12 on 64 x 48', () => {
  const { map } = findScenario('black-ice');
  expect([map[0].length, map.length]).toEqual([64, 48]);
  expect(soldiersOf('black-ice').map(({ length }) => length)).toEqual([12, 12]);
});
