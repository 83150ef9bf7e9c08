import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { SCENARIOS } from '../../../src/scenario/built-in.ts';
import { parseScenario } from '../../../src/scenario/parse.ts';
import { type Scenario, scenarioSchema } from '../../../src/scenario/schema.ts';
import { TILESET_IMAGE, writeTiled } from '../../../src/scenario/tiled/index.ts';
import { among, type Loaded, loadFrom, onDisk } from './maps.ts';

const fixture = (name: string): Scenario =>
  parseScenario(JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8')));

const pool = fixture('scenario-v2');
const area = { x: 3, y: 2, width: 2, height: 2 };
const job = { skill: 'computers', difficulty: 12 };

/** Every field and every kind of objective, with the same words wherever there is text. */
function everything(words: string): Scenario {
  const [first, second] = pool.sides;
  const goal = { label: words, place: words, area };
  return parseScenario({
    ...pool,
    $schema: './scenario.schema.json',
    id: 'everything',
    name: words,
    summary: words,
    briefing: [words, ...Array.from({ length: 11 }, (_, index) => `Part ${index}\n\nand more`)],
    sky: 'titan',
    fog: false,
    winnerAtLimit: 0,
    zones: [...pool.zones, { x: 8, y: 3, width: 128, height: 5, gravity: false }],
    switches: [
      ...pool.switches,
      { label: words, area, gravity: false, round: 2, console: { at: { x: 0, y: 0 }, ...job } },
      { label: 'Lights out', light: false, round: 5 },
    ],
    stencils: [{ text: words, at: { x: -0.25, y: 127.123 } }],
    objectives: [
      { ...goal, kind: 'hold', needed: 3, sides: [1, 0] },
      { ...goal, kind: 'console', needed: 2, area: { x: 0, y: 0 }, ...job },
      { ...goal, kind: 'exit', needed: 1, sides: [1] },
      { ...goal, kind: 'rescue', soldier: 'Zoë' },
      { kind: 'survive', label: words, needed: 8, side: 1 },
    ],
    sides: [
      { ...first, name: words, orders: words },
      { ...second, soldiers: [{ name: words, at: { x: 8, y: 3 }, levels: {}, damage: 5 }] },
    ],
  });
}

const AWKWARD = '<b>"Tom" & \'Jerry\'</b>\n\n\t]]> &amp; 007, 火星 🚀';
const ALL = [...SCENARIOS, fixture('scenario-v1'), pool, everything(AWKWARD)];
const CASES = ALL.map((scenario) => [scenario.id, scenario] as const);

function writtenAndRead(scenario: Scenario): Loaded {
  const files = writeTiled(scenario);
  return loadFrom(
    `${scenario.id}.tmx`,
    among(Object.fromEntries(files.map(({ name, text }) => [name, text]))),
  );
}

describe('a scenario written for Tiled', () => {
  test.each(CASES)('%s reads back the same, with no warning', (_, scenario) => {
    expect(writtenAndRead(scenario)).toEqual({ scenario, warnings: [] });
  });

  test('the fullest case has every field of the format', () => {
    expect(Object.keys(everything('x')).sort()).toEqual(Object.keys(scenarioSchema.shape).sort());
  });

  test('any text stays that text', () => {
    const marks = fc.constantFrom(...'<>&"\',;\n\r\t 1', 'true', '&#10;', '<!--');
    const unit = fc.oneof(marks, fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }));
    const words = fc.string({ unit, maxLength: 10 }).filter((text) => text.trim() !== '');
    const survives = (text: string): void => {
      const scenario = everything(text);
      expect(writtenAndRead(scenario).scenario).toEqual(scenario);
    };
    fc.assert(fc.property(words, survives), { seed: 3, numRuns: 25 });
  });

  test('a character that XML cannot hold is replaced, and the file still opens', () => {
    expect(writtenAndRead(everything('bell\u0007')).scenario.name).toBe('bell\ufffd');
  });

  test('it refers to the tileset that is shipped', () => {
    const [, tileset] = writeTiled(pool);
    expect(tileset?.text).toBe(
      readFileSync(`assets/tiled/${tileset?.name}`, 'utf8').replaceAll('\r', ''),
    );
    const png = readFileSync(`assets/tiled/${TILESET_IMAGE}`);
    expect(tileset?.text).toContain(
      `source="${TILESET_IMAGE}" width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`,
    );
  });
});

const folder = mkdtempSync(join(tmpdir(), 'third-law-tiled-'));
const env = {
  PATH: process.env.PATH,
  LANG: 'C.UTF-8',
  HOME: folder,
  XDG_RUNTIME_DIR: folder,
  QT_QPA_PLATFORM: 'offscreen',
};
const hasTiled = spawnSync('tiled', ['--version'], { env }).status === 0;

afterAll(() => rmSync(folder, { recursive: true }));

describe.skipIf(!hasTiled)('through Tiled itself', () => {
  function converted(from: string, format: string, ...options: readonly string[]): string {
    const to = join(folder, `converted.${format}`);
    execFileSync('tiled', [...options, '--export-map', format, from, to], { env, stdio: 'pipe' });
    return to;
  }

  test.each(CASES)('%s is the same as JSON, and again as TMX', (id, scenario) => {
    for (const { name, text } of writeTiled(scenario)) writeFileSync(join(folder, name), text);
    copyFileSync(`assets/tiled/${TILESET_IMAGE}`, join(folder, TILESET_IMAGE));
    const json = converted(join(folder, `${id}.tmx`), 'json');
    expect(loadFrom(json, onDisk)).toEqual({ scenario, warnings: [] });
    const xml = converted(json, 'tmx', '--embed-tilesets');
    expect(loadFrom(xml, onDisk)).toEqual({ scenario, warnings: [] });
  });

  test.each(['json', 'tmx'])(
    'Tiled reads templates and chunks as we do, saving as %s',
    (format) => {
      const original = 'tests/fixtures/tiled/airlock.tmx';
      const detached = converted(original, format, '--detach-templates');
      expect(loadFrom(detached, onDisk)).toEqual(loadFrom(original, onDisk));
    },
  );
});
