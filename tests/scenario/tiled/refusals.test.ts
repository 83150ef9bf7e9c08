import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { FileError } from '../../../src/files/error.ts';
import { LARGEST_FILE } from '../../../src/files/text.ts';
import { type FindFile, isTiledMap } from '../../../src/scenario/tiled/index.ts';
import {
  among,
  DECK,
  type Files,
  gidsOf,
  layer,
  load,
  loadFrom,
  object,
  onDisk,
  properties,
  ROOM,
  refusal,
  roomWith,
  tmj,
  tmx,
} from './maps.ts';

const GIDS = gidsOf(ROOM);
const PLAIN = tmx(DECK + layer(ROOM));
const zeros = (length: number): string =>
  Buffer.from(zlibSync(new Uint8Array(length))).toString('base64');
const tiles = (fields: object, map: object = {}): string =>
  tmj({ layers: [{ type: 'tilelayer', name: 'Deck', data: GIDS, ...fields }], ...map });
const ward = (values: Readonly<Record<string, unknown>>, at = 'x="15" y="15"'): string =>
  roomWith(object(`id="7" name="Ward" type="soldier" ${at}`, values));
const WARD = 'layer "Things", object 7 "Ward"';
const dot = (x: number): object => ({ x, y: 0, width: 1, height: 1, data: [1] });

type Case = readonly [cause: string, map: string | Uint8Array, others?: Files];

const DAMAGED: readonly Case[] = [
  ['the file is empty', ''],
  ['not UTF-8 text: save it as UTF-8', Buffer.from(PLAIN.replace('Deck', 'Café'), 'latin1')],
  ['line 3: not valid XML: Missing end tag for element map', PLAIN.replace('</map>', '')],
  ['not a Tiled map', '<svg/>'],
  ['not a Tiled map', '[1]'],
  ['it is a Tiled tileset, not a map', '<tileset/>'],
  ['width: it must be a number, not "six"', tmx('', 'width="six" height="5"')],
  [
    'its orientation is "isometric", and only orthogonal maps can be played',
    tmj({ orientation: 'isometric' }),
  ],
  [
    `tileset "…${'/art'.repeat(10)}/far.tsx": the file is missing`,
    PLAIN.replace('deck.tsx', `${'art/'.repeat(30)}far.tsx`),
  ],
  ['the map has no tile layer', tmx('<objectgroup/>')],
  [
    'the map is infinite, and no tile is painted on it',
    tiles({ data: undefined }, { infinite: true }),
  ],
  ['tileset "art/hull.tsx": the file is missing', PLAIN.replace('deck.tsx', 'art/hull.tsx')],
  [
    'tileset "deck.tsx": tile entry 1: id: it is missing',
    PLAIN,
    { 'deck.tsx': '<tileset><tile/></tileset>' },
  ],
  ['layer "Deck": 6 x 5 squares need 30 tiles, but it has 29', tiles({ data: GIDS.slice(1) })],
  ['layer "Deck": square 1,2: -4 is not a tile number', tiles({ data: GIDS.with(13, -4) })],
  [
    'layer "Deck", square 1,2: tile 13 is past the end of tileset "Third Law"',
    tiles({ data: GIDS.with(13, 13) }),
  ],
  ['layer "Deck", square 0,0: tile 4 is in no tileset', tmx(layer(ROOM))],
  ['layer "Deck": its base64 data is damaged', tiles({ encoding: 'base64', data: 'A?' })],
  [
    'layer "Deck": its zlib data is damaged',
    tiles({ encoding: 'base64', compression: 'zlib', data: zeros(120).slice(0, 8) }),
  ],
  [
    'layer "Deck": compression: it must be "" or "zlib" or "gzip" or "zstd", not "lz4"',
    tiles({ compression: 'lz4' }),
  ],
  [
    'map properties: winnerAtLimit: it must be 1 or 2, not 0',
    tmx(properties({ winnerAtLimit: 0 }) + DECK + layer(ROOM)),
  ],
  [`${WARD}: it needs a property "side" of 1 or 2, on it or on its layer`, ward({})],
  [`${WARD}: it is off the map`, ward({ side: 1 }, 'x="-1" y="15"')],
  [
    `${WARD}: unknown weapon "carbin", did you mean "carbine"?`,
    ward({ side: 1, weapon: 'carbin' }),
  ],
  [
    `${WARD}: weapon: its rounds are given twice`,
    ward({ side: 1, weapon: 'smg, 1 round, 9 rounds' }),
  ],
  [`${WARD}: levels, combat: the limit is 5`, ward({ side: 1, combat: 6 })],
  [`${WARD}: template "ward.tx": the file is missing`, ward({}, 'template="ward.tx"')],
  [
    'layer "Things", object 1: console: there is no object 9',
    roomWith(object('type="switch"', { console: 9 })),
  ],
  [
    'layer "Things", object 1: it needs a property "console" that points to an object on the console',
    roomWith(object('type="switch" width="10" height="10"', { skill: 'computers' })),
  ],
];

const LOOPED: readonly Case[] = [
  ['tileset "map.tmx": it is a Tiled map, not a tileset', PLAIN.replace('deck.tsx', 'map.tmx')],
  ['tileset "deck.tsx": a tileset cannot refer to a tileset', PLAIN, { 'deck.tsx': DECK }],
  [
    `${WARD}: template "a.tx": a template cannot refer to a template`,
    ward({}, 'template="a.tx"'),
    { 'a.tx': '<template><object template="a.tx"/></template>' },
  ],
  [
    `${WARD}: template "a.tx": tileset "a.tx": it is a Tiled template, not a tileset`,
    ward({}, 'template="a.tx"'),
    { 'a.tx': '<template><tileset firstgid="1" source="a.tx"/><object/></template>' },
  ],
  [
    "line 1: not valid XML: Named entity isn't defined: &a;",
    '<!DOCTYPE map [<!ENTITY a "&a;&a;">]><map>&a;</map>',
  ],
];

const HALF_FULL = `{"type": "tileset"}${' '.repeat(LARGEST_FILE / 2)}`;

const TOO_MUCH: readonly Case[] = [
  [
    'the map is 900 x 900: the limit is 128 x 128 squares',
    tmx('<never parsed', 'width="900" height="900"'),
  ],
  ['the file is over the limit of 16 MB', new Uint8Array(LARGEST_FILE + 1)],
  ['the map is 129 x 5: the limit is 128 x 128 squares', tiles({}, { width: 129 })],
  [
    'the map is 2000000001 x 1: the limit is 128 x 128 squares',
    tiles({ chunks: [dot(-1e9), dot(1e9)] }, { infinite: true }),
  ],
  ['65 objects of class soldier: the limit is 64', roomWith(object('type="soldier"').repeat(65))],
  [
    'layer "Deck": unpacked, it is over the limit of 120 bytes',
    tiles({ encoding: 'base64', compression: 'zlib', data: zeros(1e6) }),
  ],
  ['unpacked, its tile layers are over the limit of 16 MB', tiles({ width: 1e6, height: 1e6 })],
  [
    'unpacked, its tile layers are over the limit of 16 MB',
    tmj({ width: 128, height: 128, layers: Array(257).fill({ type: 'tilelayer' }) }),
  ],
  [
    'tileset "b": tilesets and templates are over the limit of 16 MB',
    tiles({}, { tilesets: ['a', 'b'].map((source) => ({ firstgid: 1, source })) }),
    { a: HALF_FULL, b: HALF_FULL },
  ],
  [
    'layer 1: the limit is 32 groups, one inside another',
    tmx('<group>'.repeat(40) + '</group>'.repeat(40)),
  ],
  ['its XML is nested too deeply', tmx('<group>'.repeat(1e5) + '</group>'.repeat(1e5))],
];

describe('a refusal names the file, the place and the cause', () => {
  for (const [cause, map, others] of [...DAMAGED, ...LOOPED, ...TOO_MUCH])
    test(cause, () => expect(refusal(map, others)).toBe(`map.tmx: ${cause}`));
});

test('a map of walls has no room for default squads', () => {
  expect(refusal(tiles({ data: GIDS.map(() => 4) }))).toMatch(/no room for a soldier/);
});

test('a map at the limits loads: 128 x 128, with 64 soldiers', () => {
  const rows = Array<string>(128).fill('.'.repeat(128));
  const soldiers = Array.from({ length: 64 }, (_, index) =>
    object(`type="soldier" x="${index * 20}" y="1275"`, { side: 1 + (index % 2) }),
  );
  const { scenario } = load(
    tmx(
      `${DECK}${layer(rows)}<objectgroup>${soldiers.join('')}</objectgroup>`,
      'width="128" height="128"',
    ),
  );
  expect(scenario.map).toEqual(rows);
  expect(scenario.sides.map((side) => side.soldiers.length)).toEqual([32, 32]);
});

describe('a damaged file loads or is refused in one line', () => {
  const AIRLOCK = 'tests/fixtures/tiled/airlock';
  const PACKED = tiles({
    encoding: 'base64',
    compression: 'zlib',
    data: Buffer.from(zlibSync(new Uint8Array(Uint32Array.from(GIDS).buffer))).toString('base64'),
  });
  const find: FindFile = (path) => among({ 'packed.tmj': PACKED })(path) ?? onDisk(path);
  const ODDITIES = [
    '',
    '0',
    '-1',
    '0.5',
    '1e99',
    '4294967296',
    'null',
    'true',
    '[]',
    '{}',
    '[null]',
    '__proto__',
    'constructor',
    '..',
    'soldier',
    'group',
  ];
  const place = fc.noBias(fc.nat());

  type Damage = (file: Buffer) => Buffer;

  const cut = place.map(
    (at): Damage =>
      (file) =>
        file.subarray(0, at % file.length),
  );
  const scratched = fc.tuple(place, fc.nat(255)).map(
    ([at, byte]): Damage =>
      (file) =>
        Buffer.from(file.with(at % file.length, byte)),
  );
  // This leaves most files well formed, and so reaches the checks behind the parser.
  const reworded = fc.tuple(place, fc.constantFrom(...ODDITIES)).map(
    ([at, oddity]): Damage =>
      (file) => {
        const text = file.toString();
        const values = [...text.matchAll(/(?<=="|": ?")[^"]*|(?<=": ?)[\w.-]+/g)];
        const { index = 0, 0: value = '' } = values[at % values.length] ?? {};
        return Buffer.from(text.slice(0, index) + oddity + text.slice(index + value.length));
      },
  );
  const damage = fc.oneof(cut, scratched, { weight: 4, arbitrary: reworded });

  test.each([
    [`${AIRLOCK}.tmx`, `${AIRLOCK}.tmx`],
    [`${AIRLOCK}.json`, `${AIRLOCK}.json`],
    ['tests/fixtures/tiled/raider.tx', `${AIRLOCK}.tmx`],
    ['tests/fixtures/tiled/figures.json', `${AIRLOCK}.tmx`],
    ['assets/tiled/third-law.tsx', `${AIRLOCK}.tmx`],
    ['packed.tmj', 'packed.tmj'],
  ])('%s', (victim, map) => {
    const whole = victim === 'packed.tmj' ? Buffer.from(PACKED) : readFileSync(victim);
    const outcomes = new Set<string>();
    const copes = (harm: Damage): void => {
      const damaged = harm(whole);
      isTiledMap(damaged.toString());
      try {
        loadFrom(map, (path) => (path === victim ? damaged : find(path)));
        outcomes.add('loaded');
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        expect(error.message).toMatch(/^[^\n]{10,500}$/);
        outcomes.add('refused');
      }
    };
    fc.assert(fc.property(damage, copes), { seed: 11, numRuns: 100 });
    expect([...outcomes].sort()).toEqual(['loaded', 'refused']);
  });
});
