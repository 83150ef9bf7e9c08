import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const { InputError, list, loadBattle, odds, roll, startBattle } = library;

const text = (path) => readFileSync(path, 'utf8');
const fixture = (name) => text(`tests/fixtures/${name}`);
const cargoBay = (more = {}) => startBattle({ scenario: 'cargo-bay', seed: 3, ...more });

function playOut(battle) {
  while (!battle.result()) expect(battle.execute(battle.ask('rush')).ok).toBe(true);
  return battle;
}

function vandalise(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    vandalise(value[key]);
    value[key] = 'spoilt';
  }
}

test('the exports, and a battle’s members, are those that are kept for good', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'InputError list loadBattle odds roll startBattle',
  );
  expect(Object.keys(cargoBay()).sort().join(' ')).toBe(
    'ask commands execute forecast log result ruleset save scenario seed sideToPlay sides view warnings',
  );
});

test('every scenario that is listed starts, under its first ruleset', () => {
  const { scenarios, rulesets, players, rules } = list();
  for (const { id, rulesets: own } of scenarios)
    expect(startBattle({ scenario: id })).toMatchObject({ scenario: id, ruleset: own[0] });
  expect([scenarios[0].id, rulesets[0], players[0]]).toEqual(['cargo-bay', 'fused', 'easy']);
  expect(rules).toContain('quality.rally');
});

test('a file gives the same battle as text, bytes or data, however it was saved', () => {
  const file = text('maps/cargo-bay.json');
  const forms = [
    file,
    `\uFEFF${file.replaceAll('\n', '\r\n')}`,
    Buffer.from(file),
    JSON.parse(file),
  ];
  for (const scenario of [...forms, ' Cargo-Bay '])
    expect(cargoBay({ scenario }).save()).toBe(cargoBay().save());
});

test('a Tiled map finds its tilesets by name, and a missing one is named', () => {
  const paths = ['figures.json', 'raider.tx'].map((name) => `tests/fixtures/tiled/${name}`);
  const files = Object.fromEntries(
    [...paths, 'assets/tiled/third-law.tsx'].map((path) => [basename(path), text(path)]),
  );
  const scenario = fixture('tiled/airlock.tmx');
  const names = startBattle({ scenario, files })
    .view(null)
    .soldiers.map(({ name }) => name);
  expect(names).toContain('Ward');
  expect(() => startBattle({ scenario })).toThrow(/third-law.tsx.*missing/);
});

test('a seed that was drawn at random gives the same battle again', () => {
  const battle = startBattle({ scenario: 'random' });
  expect(startBattle({ scenario: 'random', seed: battle.seed }).save()).toBe(battle.save());
});

test('a view hides the enemies that its side cannot see', () => {
  const battle = startBattle({ scenario: 'dead-ship', seed: 1, fog: true });
  const hidden = battle.view(0).soldiers.filter(({ at }) => at === null);
  expect(hidden.length).toBeGreaterThan(0);
  for (const { id, side, condition } of hidden) {
    expect([side, condition]).toEqual([1, null]);
    const { at } = battle.view(null).soldiers[id];
    expect(battle.view(0).map[at.y][at.x].terrain).not.toBe('wall');
  }
});

test('each legal command has a forecast, whose odds total 1', () => {
  const battle = startBattle({ scenario: 'point-of-honour', seed: 1, fog: false });
  const totals = [];
  while (totals.length === 0) {
    for (const command of battle.commands()) {
      const { ok, prospects } = battle.forecast(command);
      expect(ok).toBe(true);
      totals.push(...prospects.map(({ odds }) => Object.values(odds).reduce((a, b) => a + b)));
    }
    battle.execute(battle.ask('rush'));
  }
  for (const total of totals) expect(total).toBeCloseTo(1, 9);
});

test('a move ends where it was forecast to, and the log tells of it', () => {
  const battle = cargoBay();
  const side = battle.sideToPlay();
  const { soldier } = battle.view(side).turn;
  const move = battle.commands().find(({ action }) => action === 'move');
  const { endsAt } = battle.forecast(move);
  const { log } = battle.execute(move);
  const { at, name } = battle.view(side).soldiers[soldier];
  expect(at).toEqual(endsAt);
  expect(log[0].text).toMatch(new RegExp(`^${name} .* m$`));
  expect(battle.log(side)).toContainEqual(log[0]);
});

test('a refusal is a value, and changes nothing', () => {
  const battle = cargoBay();
  const before = battle.save();
  const refusal = {
    ok: false,
    refused: 'unknown-action',
    reason: expect.stringContaining('"fly"'),
  };
  expect(battle.forecast({ action: 'fly' })).toEqual(refusal);
  expect(battle.execute({ action: 'fly' })).toEqual(refusal);
  expect(battle.save()).toBe(before);
});

test('a loaded battle goes on with the same dice, to the same end', () => {
  const battle = cargoBay();
  for (let given = 0; given < 5; given++) battle.execute(battle.ask('normal'));
  const loaded = playOut(loadBattle(battle.save()));
  expect(loaded.save()).toBe(playOut(battle).save());
  expect(loadBattle(battle.save()).log(0)).toEqual(battle.log(0));
  expect([battle.sideToPlay(), battle.commands(), battle.view(0).turn]).toEqual([null, [], null]);
  expect(battle.execute({ action: 'end-turn' })).toMatchObject({ refused: 'battle-over' });
  expect(() => battle.ask('rush')).toThrow('The battle is over.');
});

test('the game’s own saves open', () => {
  expect(loadBattle(fixture('save-v1-d20.json')).ruleset).toBe('d20');
});

test('altering what was given or returned does not alter the battle', () => {
  const [battle, untouched] = [cargoBay(), cargoBay()];
  for (let given = 0; given < 8; given++) {
    const command = battle.ask('rush');
    vandalise([list(), battle.view(0), battle.commands(), battle.forecast(command)]);
    vandalise([battle.execute(command), battle.log(null), command]);
    untouched.execute(untouched.ask('rush'));
  }
  expect(battle.save()).toBe(untouched.save());
  expect(battle.save()).not.toContain('spoilt');
});

test('odds are exact, and a roll uses real dice or a seed', () => {
  expect(odds('quality.override', { quality: 8 })).toEqual({ acts: 0.75, freezes: 0.25 });
  expect(roll('quality.override', { quality: 8 }, { dice: [1, 7] })).toMatchObject({
    outcome: 'freezes',
    steps: [{ dice: [{ sides: 8, face: 1 }] }],
    unused: [7],
  });
  const seeded = (seed) => roll('quality.override', { quality: 12 }, { seed });
  expect([1, 2, 3].map(seeded)).toEqual([1, 2, 3].map(seeded));
});

test.each([
  ['there is no scenario "nowhere": choose from', () => cargoBay({ scenario: 'nowhere' })],
  ['scenario is missing', () => startBattle({})],
  ['scenario: not valid JSON: the file is cut short', () => cargoBay({ scenario: '{"id":' })],
  ['it is a squad, not a scenario', () => cargoBay({ scenario: fixture('squad-v1.json') })],
  ['landing-pad has vehicles', () => cargoBay({ scenario: 'landing-pad', ruleset: 'd20' })],
  ['fused has no optional rules', () => cargoBay({ options: ['short-ranges'] })],
  ['seed must be a whole number from 0', () => cargoBay({ seed: 0.5 })],
  ['side must be 0, 1 or null, not 2', () => cargoBay().view(2)],
  ['there is no AI player "clever"', () => cargoBay().ask('clever')],
  ['command: ', () => cargoBay().execute({ action: 'move', at: [1, 2] })],
  ['a fight in space', () => loadBattle(fixture('save-v2-dogfight.json'))],
  ['not a saved battle', () => loadBattle(fixture('scenario-v1.json'))],
  ['damaged or edited', () => loadBattle(cargoBay().save().replace('"seed":3', '"seed":4'))],
  ['there is no rule "nope"', () => odds('nope')],
  ['quality must be', () => odds('quality.override', { quality: 7 })],
  ['cannot show 9', () => roll('quality.override', { quality: 8 }, { dice: [9] })],
  ['not both', () => roll('quality.override', { quality: 8 }, { dice: [1], seed: 1 })],
])('bad input throws the one error: %s', (cause, call) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(cause);
});
