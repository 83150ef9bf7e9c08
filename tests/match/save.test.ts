import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { stringify } from 'safe-stable-stringify';
import { describe, expect, test } from 'vitest';
import { decide, findPlayer } from '../../src/ai/index.ts';
import { FileError } from '../../src/files/error.ts';
import { startMatch } from '../../src/match/match.ts';
import { written } from '../../src/match/save/events.ts';
import { parseSave } from '../../src/match/save/read.ts';
import { writeSave } from '../../src/match/save/write.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { brawls } from '../brawls.ts';
import { drawn, move } from '../table.ts';

const skirmishOf = (scenario, ruleset, seed) => ({
  scenario,
  ruleset,
  seed,
  fog: scenario.fog,
  options: [],
  seats: ['human', 'random'],
});
const textOf = (match) => writeSave({ skirmish: match.setup, moves: match.moves() });
const read = (text: string) => parseSave(JSON.parse(text));
const load = (text: string) => {
  const { skirmish, moves } = read(text);
  return startMatch(skirmish, moves);
};
const nextCommand = (match, player = 'random') =>
  decide(
    findPlayer(player),
    match.setup.ruleset,
    match.view(match.sideToPlay()),
    match.decisionSeed(),
  );
const known = (match) =>
  stringify([[null, 0, 1].map(match.view), match.decisionSeed(), match.canUndo()]);

/** Loading replays the whole battle, so doing it after every command takes too long. */
const COMMANDS_BETWEEN_SAVES = 5;

test.each(RULESETS)('under $id, saving and loading again and again changes nothing', (ruleset) => {
  let commands = 0;
  for (const { scenario, seed } of fc.sample(brawls(ruleset), { seed: 1, numRuns: 2 })) {
    const unbroken = startMatch(skirmishOf(scenario, ruleset, seed));
    let match = load(textOf(unbroken));
    while (match.sideToPlay() !== null) {
      const command = nextCommand(unbroken);
      for (const each of [unbroken, match]) expect(each.execute(command)).toBeNull();
      if (++commands % COMMANDS_BETWEEN_SAVES === 0 || match.sideToPlay() === null)
        match = load(textOf(match));
      expect(known(match)).toBe(known(unbroken));
    }
    expect(stringify(match.moves())).toBe(
      stringify(unbroken.moves().map((each) => ({ ...each, events: each.events.map(written) }))),
    );
  }
  expect(commands).toBeGreaterThan(30);
});

test('a move can be undone after loading, and the undoing is saved', () => {
  const match = startMatch(skirmishOf(drawn('0....... .......1'), FUSED, 1));
  const before = textOf(match);
  match.execute(move(3, match.sideToPlay()));
  const loaded = load(textOf(match));
  expect(loaded.undo()).toBe(true);
  expect(stringify(JSON.parse(textOf(loaded)))).toBe(stringify(JSON.parse(before)));
});

describe.each(['save-v1-fused', 'save-v1-quality', 'save-v1-d20', 'save-v1-2d6', 'save-v2-fused'])(
  'the file %s',
  (name) => {
    const text = readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

    test('opens whole', () => {
      const { setup, moves } = JSON.parse(text);
      const saved = read(text);
      expect(saved.skirmish).toMatchObject({
        seed: setup.seed,
        seats: setup.seats,
        scenario: setup.scenario,
      });
      expect(saved.moves).toEqual(moves.map(({ check: _, ...rest }) => rest));
    });

    test('can be played on to its end', () => {
      const match = load(text);
      expect(match.sideToPlay()).not.toBeNull();
      while (match.sideToPlay() !== null)
        expect(match.execute(nextCommand(match, 'rush'))).toBeNull();
    });
  },
);

describe('a file', () => {
  const TEXT = readFileSync(new URL('../fixtures/save-v1-fused.json', import.meta.url), 'utf8');
  const altered = (change) => {
    const data = JSON.parse(TEXT);
    change(data);
    return () => parseSave(data);
  };

  test('opens the same once a tool has indented it and sorted its keys', () => {
    expect(read(stringify(JSON.parse(TEXT), null, 2))).toEqual(read(TEXT));
  });

  test.each([
    ['move 3: it has been damaged', (data) => data.moves[2].dice[0]++],
    ['move 2: it has been damaged', (data) => data.moves.splice(1, 1)],
    ['are missing', (data) => data.moves.pop()],
    ['setup: it has been damaged', (data) => data.setup.seed++],
    ['version 3 is newer', (data) => Object.assign(data, { version: 3 })],
    ['moves: it must list the moves', (data) => data.moves.splice(0)],
  ])('is refused with "%s"', (cause, change) => {
    expect(altered(change)).toThrow(FileError);
    expect(altered(change)).toThrow(cause);
  });

  test.each([
    ['its moves do not fit its scenario', { type: 'turnHeld', soldier: 40 }],
    [
      'its moves do not fit its scenario',
      { type: 'changed', soldier: 0, change: { sheet: { guns: 7 } } },
    ],
    ['event 1, soldier: it must be a number', { type: 'turnHeld', soldier: 'x' }],
  ])('with true checksums and false events is refused with "%s"', (cause, event) => {
    const { skirmish, moves } = read(TEXT);
    const forged = [...moves, { ...moves.at(-1), events: [event] }];
    expect(() => read(writeSave({ skirmish, moves: forged }))).toThrow(cause);
  });
});

test('any moment of a battle is as it was then, and can be taken over with the same dice', () => {
  const { skirmish, moves } = read(
    readFileSync(new URL('../fixtures/save-v1-d20.json', import.meta.url), 'utf8'),
  );
  const match = startMatch(skirmish);
  const views = [match.view(0)];
  for (let commands = 0; commands < moves.length && match.sideToPlay() !== null; commands++) {
    match.execute(nextCommand(match, 'rush'));
    views.push(match.view(0));
  }
  for (const [moment, view] of views.slice(0, -1).entries()) {
    expect(match.asOf(moment).view(0)).toEqual(view);
    const takenOver = startMatch(skirmish, match.moves().slice(0, moment + 1));
    takenOver.execute(match.moves()[moment + 1].command);
    expect(takenOver.moves().at(-1)).toEqual(match.moves()[moment + 1]);
  }
});
