import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isTiledMap, readTiled, scenarioFromTiled } from '../../../src/scenario/tiled/index.ts';
import { tilesetText } from '../../../src/scenario/tiled/write-tileset.ts';
import { among, DECK, gidsOf, layer, load, loadFrom, ROOM, tmj, tmx } from './maps.ts';

const GIDS = gidsOf(ROOM);
const BYTES = new Uint8Array(Uint32Array.from(GIDS).buffer);
const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

/** Made from `BYTES` by the zstd program, reading from a pipe. */
const ZSTD = 'KLUv/QRYNQEAeAQAAAABBAEAAAAIAAAACwkAOwQQABBwFQc7ORgqH8gOdGzQZQHm1wKj';

const PACKED = [
  ['', base64(BYTES)],
  ['zlib', base64(zlibSync(BYTES))],
  ['gzip', base64(gzipSync(BYTES))],
  ['zstd', ZSTD],
];

const withData = (data: string): string =>
  tmx(`${DECK}<layer width="6" height="5">${data}</layer>`);
const rowsOf = (...given: Parameters<typeof load>): readonly string[] =>
  load(...given).scenario.map;

describe('tile data', () => {
  test.each(PACKED)('base64 packed by "%s", in XML and JSON', (compression, data) => {
    expect(
      rowsOf(
        withData(`<data encoding="base64" compression="${compression}">\n  ${data}\n </data>`),
      ),
    ).toEqual(ROOM);
    expect(
      rowsOf(tmj({ layers: [{ type: 'tilelayer', encoding: 'base64', compression, data }] })),
    ).toEqual(ROOM);
  });

  test('XML elements, where a bare one is no tile', () => {
    const tiles = GIDS.slice(1).map((gid) => `<tile gid="${gid}"/>`);
    expect(rowsOf(withData(`<data><tile/>${tiles.join('')}</data>`))).toEqual(
      ROOM.with(0, '~#####'),
    );
  });

  test('flipped and turned tiles keep their terrain', () => {
    const data = GIDS.map((gid, index) => gid + (index % 16) * 2 ** 28);
    const bytes = new Uint8Array(Uint32Array.from(data).buffer);
    expect(rowsOf(tmj({ layers: [{ type: 'tilelayer', data }] }))).toEqual(ROOM);
    expect(rowsOf(withData(`<data encoding="base64">${base64(bytes)}</data>`))).toEqual(ROOM);
  });

  test('a byte-order mark, Windows line ends, capitals and stray spaces are ordinary', () => {
    const windows = (text: string): string => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const map = withData(`<data encoding="CSV">\n${GIDS.join(' ,\n')},\n</data>`).replace(
      'deck.tsx',
      '.\\sets\\deck.tsx',
    );
    const tileset = tilesetText()
      .replace('"wall"', '" WALL "')
      .replace('type="crate"', 'class="Crate"');
    expect(rowsOf(windows(map), { 'sets/deck.tsx': windows(tileset) })).toEqual(ROOM);
  });
});

const ART = `<tileset firstgid="20" name="Art" tilewidth="10" tileheight="12" margin="1" spacing="2" columns="3">
  <image source="../pictures/art.png"/><tile id="0" type="wal"/></tileset>`;
const artLayer = (gids: Readonly<Record<number, number>>): string =>
  `<layer width="6" height="5"><data encoding="csv">${GIDS.map((_, index) => gids[index] ?? 0)}</data></layer>`;

describe('layers', () => {
  const overlay = ['      ', ' c    ', '  .   ', '      ', '     +'];

  test('the topmost tile that has a terrain wins, through groups', () => {
    const map = tmx(
      `${DECK}${ART}${layer(ROOM)}<group><group>${layer(overlay)}</group></group>${artLayer({ 0: 24, 7: 24 })}`,
    );
    expect(rowsOf(map)).toEqual(['######', '#c...#', '#..-.#', '#....#', '#####+']);
  });

  test('no tile is space, and an unclassed one is floor, with a warning', () => {
    const { scenario, warnings } = load(
      tmx(`${DECK}${ART}${layer(overlay)}${artLayer({ 8: 20, 9: 24 })}`),
    );
    expect(scenario.map).toEqual(['~~~~~~', '~c..~~', '~~.~~~', '~~~~~~', '~~~~~+']);
    expect(warnings).toContain(
      '2 squares have no tile with a terrain class, and are floor: the first is 2,1',
    );
    expect(warnings).toContain(
      'tileset "Art", tile 0: unknown terrain "wal", did you mean "wall"?',
    );
  });

  test('offsets add up, to the nearest square', () => {
    const moved = `<group offsetx="8" offsety="-2">${layer(overlay, 'name="Props" offsetx="3" offsety="-3"')}</group>`;
    const { scenario, warnings } = load(tmx(DECK + layer(ROOM) + moved));
    expect(scenario.map).toEqual(['######', '#.c..#', '#.C..#', '#....#', '######']);
    expect(warnings).toContain(`layer "Props": its tiles beyond the map's edge are left out`);
  });

  test('a hidden layer counts, with a warning', () => {
    const { scenario, warnings } = load(tmx(`${DECK}<group visible="0">${layer(ROOM)}</group>`));
    expect(scenario.map).toEqual(ROOM);
    expect(warnings).toContain('layer "Deck": it is hidden, but counts all the same');
  });

  test('an infinite map is cut to what is painted, whatever size it declares', () => {
    const chunk = (x: number, y: number, rows: string[]): object => ({
      x,
      y,
      width: 2,
      height: 2,
      data: gidsOf(rows),
    });
    const chunks = [
      chunk(-402, -2, ['  ', ' #']),
      chunk(-400, 0, ['..', ',+']),
      chunk(900, 0, ['  ', '  ']),
    ];
    const layers = [
      { type: 'tilelayer', chunks },
      { type: 'tilelayer', chunks: [] },
    ];
    expect(rowsOf(tmj({ infinite: true, width: 5000, layers }))).toEqual(['#~~', '~..', '~,+']);
  });
});

describe('tilesets', () => {
  const layers = [{ type: 'tilelayer', data: GIDS.map((gid) => (gid === 4 ? 107 : 1)) }];
  const hull = { type: 'tileset', tilecount: 1, tiles: [{ id: 7, class: 'Wall' }] };
  const HOLLOW = ROOM.with(2, '#....#');

  test('external ones are found from the folder of the map, in either format', () => {
    const tilesets = [
      { firstgid: 100, source: 'sets/../../hull.tsj' },
      { firstgid: 1, source: '/abs/deck.tsx' },
    ];
    const files = {
      '../maps/a.tmj': tmj({ tilesets, layers }),
      '../hull.tsj': JSON.stringify(hull),
      '/abs/deck.tsx': tilesetText(),
    };
    expect(loadFrom('../maps/a.tmj', among(files)).scenario.map).toEqual(HOLLOW);
  });

  test('the JSON of Tiled 1.1 keeps tiles and properties as objects', () => {
    const tilesets = [{ firstgid: 1, tiles: { 0: { type: 'floor' }, 106: { type: 'wall' } } }];
    const { scenario } = load(
      tmj({ type: undefined, tilesets, layers, properties: { fog: false } }),
    );
    expect(scenario).toMatchObject({ map: HOLLOW, fog: false });
  });

  test('the editor is told of each tile and its picture, and its answers are used', () => {
    const collection =
      '<tileset firstgid="1" name="Props"><tile id="0"><image source="box.png" width="7" height="9"/></tile></tileset>';
    const text = tmx(collection + ART + artLayer({ 0: 24, 1: 24, 2: 21, 3: 21, 4: 1 }));
    const map = readTiled('maps/a.tmx', among({ 'maps/a.tmx': text }));
    const art = { path: 'pictures/art.png', x: 13, width: 10, height: 12 };
    expect(map.tiles).toEqual([
      {
        key: '1',
        tileset: 'Props',
        id: 0,
        count: 1,
        terrain: null,
        image: { path: 'maps/box.png', x: 0, y: 0, width: 7, height: 9 },
      },
      { key: '21', tileset: 'Art', id: 1, count: 2, terrain: null, image: { ...art, y: 1 } },
      { key: '24', tileset: 'Art', id: 4, count: 2, terrain: null, image: { ...art, y: 15 } },
    ]);
    const { written, warnings } = scenarioFromTiled(map, { 1: 'crate', 21: 'floor', 24: 'wall' });
    expect(written.map[0]).toBe('##..C~');
    expect(warnings).toEqual(['the map has no soldiers, so each side gets a default squad']);
  });
});

test.each([
  [true, 'TMX', tmx('')],
  [true, 'TMX after a comment and a doctype', '\ufeff<!-- see <a> --><!DOCTYPE map><map>'],
  [true, 'JSON that is cut short', '{"height": 5, "layers": [{"data": [1, 2'],
  [false, 'a tileset', tilesetText()],
  [false, 'a JSON template', '{"type": "template", "tileset": {"firstgid": 1}}'],
  [false, 'a scenario', '{"format": "third-law-scenario", "map": [], "layers": []}'],
  [false, 'a web page with an image map', '<html><map name="a"></map></html>'],
  [false, 'nothing', ''],
])('isTiledMap is %s for %s', (expected, _, text) => {
  expect(isTiledMap(text)).toBe(expected);
});
