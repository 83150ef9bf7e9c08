import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scriptedFaces } from '../../src/dice/generator.ts';
import { citation } from '../../src/rulebook/index.ts';
import { findRuleset, RULESETS } from '../../src/rulesets/index.ts';
import { issued } from '../../src/ui/editor/draft/guns.ts';
import { placeIn, SANDBOX_ROUTE } from '../../src/ui/routes.ts';
import { addressOf, readAddress } from '../../src/ui/sandbox/address.ts';
import { LENSES } from '../../src/ui/sandbox/lenses/index.ts';
import { WITH_GUN } from '../../src/ui/sandbox/lenses/orders.ts';
import { markOf } from '../../src/ui/sandbox/lenses/pointing.ts';
import { refitted, withCondition } from '../../src/ui/sandbox/table/edits.ts';
import { FIRING_RANGE, GROUNDS, tableOn } from '../../src/ui/sandbox/table/grounds.ts';
import { selectedSoldier } from '../../src/ui/sandbox/table/table.ts';
import { act, situationAt } from '../../src/ui/sandbox/table/turns.ts';
import { at, drawn } from '../table.ts';

const FUSED = findRuleset('fused');
const lensOf = (id) => LENSES.find((lens) => lens.id === id);
const range = (ruleset = FUSED, options = []) => tableOn(FIRING_RANGE, ruleset, options);

function read(id, table, pointed = null) {
  const [soldier, situation, mark] = [
    selectedSoldier(table),
    situationAt(table),
    markOf(table, null),
  ];
  return lensOf(id).read({
    table,
    soldier,
    situation,
    pointed,
    mark,
    action: null,
    options: [WITH_GUN],
  });
}

const keyOn = ({ keys }, square) =>
  keys.find(({ squares }) => squares.some(({ x, y }) => x === square.x && y === square.y))?.text;

test.each(LENSES)(
  '$name has something to show, and a rule, before anything is pointed at',
  ({ id, rule }) => {
    const reading = read(id, range());
    expect(reading.obstacle ?? reading.preview?.answer.reason).toBeUndefined();
    expect(Object.values(reading.overlay).flat().length).toBeGreaterThan(0);
    expect(citation(rule ?? reading.rule)).toBeDefined();
  },
);

test.each(GROUNDS)('on $name, every overlay draws or says why not', (ground) => {
  const table = tableOn(ground, RULESETS[GROUNDS.indexOf(ground) % RULESETS.length]);
  for (const { id } of LENSES) {
    const { overlay, obstacle } = read(id, table, at(-2, 3));
    expect(overlay ?? obstacle).toBeDefined();
  }
});

test('a sight line bends at the square that he leans into', () => {
  const reading = read('sight', range(), at(3, 1));
  expect(reading.overlay.rays.at(-1)).toEqual({
    squares: [at(4, 5), at(3, 5), at(3, 1)],
    style: 'bold',
  });
  expect([at(3, 1), at(9, 5), at(6, 2)].map((square) => keyOn(reading, square))).toEqual([
    'Seen only by leaning',
    'Seen from his own square',
    'Out of sight',
  ]);
});

test('cover arcs face the cover', () => {
  const reading = read('cover', range(), at(17, 5));
  expect([at(10, 5), at(17, 1), at(6, 1)].map((square) => keyOn(reading, square))).toEqual([
    'Full soft cover',
    'No cover',
    undefined,
  ]);
});

describe('range bands', () => {
  const corridor = (ruleset, squares, gravity) =>
    tableOn(
      drawn(`0${'.'.repeat(squares - 1)}1`, { gravity }),
      ruleset,
      ruleset.options.map(({ id }) => id),
    );

  test.each(RULESETS)('under $name say what the shot itself rolls', (ruleset) => {
    for (const gravity of [true, false]) {
      for (const squares of [2, 8, 9, 16, 17, 25, 26, 34]) {
        const table = corridor(ruleset, squares, gravity);
        const band = keyOn(read('range', table), at(squares, 0));
        const working = JSON.stringify(
          read('shot', table).preview.answer.prospects[0].breakdown().rolls,
        );
        for (const term of [/range d\d+/, /−\d/]) {
          const [said] = term.exec(band) ?? [];
          if (said) expect(working).toContain(said.startsWith('range') ? said : `range ${said}`);
        }
        expect(working.includes('range −')).toBe(band.includes('−'));
      }
    }
  });

  test('end where the rules end them', () => {
    const { keys } = read('range', corridor(findRuleset('quality'), 45, true));
    expect(keys.map(({ text }) => text).slice(-2)).toEqual([
      'To 80 m: range d12',
      'Beyond: out of range',
    ]);
  });
});

describe('scatter', () => {
  test.each(RULESETS)('under $name has chances that total 1', (ruleset) => {
    const table = range(ruleset);
    const { bursts } = read('blast', table, at(11, 6)).preview.answer.blast;
    expect(bursts.length).toBeGreaterThan(8);
    expect(bursts.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  });

  test('is what every face of the dice really gives', () => {
    const table = withCondition(range(findRuleset('d20')), 'gravity', true);
    const { command, answer } = read('blast', table, at(10, 5)).preview;
    const counts = new Map();
    for (let way = 0; way < 160; way++) {
      const script = scriptedFaces([
        (way % 20) + 1,
        Math.floor(way / 20) + 1,
        ...Array(20).fill(1),
      ]);
      const burst = act(table, command, script)
        .story.events()
        .find(({ type }) => type === 'exploded').at;
      counts.set(JSON.stringify(burst), (counts.get(JSON.stringify(burst)) ?? 0) + 1);
    }
    const forecast = answer.blast.bursts.map(({ outcome, chance }) => [
      JSON.stringify(outcome),
      Math.round(chance * 160),
    ]);
    expect(new Map(forecast)).toEqual(counts);
  });
});

test('a throw past a wall bounces, and under gravity the overlay offers zero g', () => {
  expect(read('bounce', range(), at(4, 2)).overlay.blast.flight).toEqual([
    at(4, 5),
    at(4, 4.5),
    at(4, 7),
  ]);
  const heavy = withCondition(range(), 'gravity', true);
  expect(read('bounce', read('bounce', heavy).remedy.change(heavy), at(4, 2)).finding).toBe(
    'It bounces once.',
  );
});

test('drift lands him straight away from the pointer', () => {
  expect(read('drift', range(), at(12, 5)).overlay.ghost.to).toEqual(at(2, 5));
});

describe('a link', () => {
  const open = (hash) => readAddress(placeIn(SANDBOX_ROUTE, hash));

  test('brings back the setup, even one with more gear than a scenario allows', () => {
    const table = refitted(range(findRuleset('quality'), ['short-ranges']), {
      weapons: [issued('mmg', 9), issued('amr', 0)],
    });
    expect(open(addressOf(table, lensOf('range')))).toEqual({
      table: { ...table, battle: expect.objectContaining({ options: ['short-ranges'] }) },
      lens: lensOf('range'),
    });
  });

  test('of version 1 still opens', () => {
    const { table, lens } = open(readFileSync('tests/fixtures/sandbox-link-v1.txt', 'utf8').trim());
    expect([table.setup.name, table.ruleset.id, lens.id, table.ids.length]).toEqual([
      'Firing range',
      'd20',
      'cone',
      6,
    ]);
  });

  test.each([
    ['#/sandbox/AAAA!', 'it is damaged or cut short'],
    ['#/sandbox?ruleset=chess', 'choose from fused, quality, d20, 2d6'],
    ['#/sandbox?show=x', 'there is no overlay'],
    ['#/sandbox?options=short-ranges', 'there is no optional rule'],
  ])('%s is refused', (hash, cause) => {
    expect(() => open(hash)).toThrow(cause);
  });
});
