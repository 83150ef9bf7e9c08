import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isTiledMap, readTiled } from '../../../src/scenario/tiled/index.ts';
import { loadFrom, onDisk } from './maps.ts';

const FOLDER = '../shared/tiled/pytiled_parser';

const FULL = Array(6).fill('........');
const LOADS = Object.entries({
  'layer_tests/all_layer_types': FULL,
  'layer_tests/b64': FULL,
  'layer_tests/b64_gzip': FULL,
  'layer_tests/b64_zlib': FULL,
  'layer_tests/b64_zstd': FULL,
  'layer_tests/infinite_map': FULL,
  'layer_tests/infinite_map_b64': FULL,
  'map_tests/external_tileset_dif_dir': ['....~~~~', ...Array(5).fill('~~~~~~~~')],
});

const NO_LAYER = 'the map has no tile layer';
const REFUSED = Object.entries({
  'layer_tests/no_layers': NO_LAYER,
  'map_tests/cross_format_tileset': NO_LAYER,
  'map_tests/embedded_tileset': NO_LAYER,
  'map_tests/no_background_color': NO_LAYER,
  'map_tests/no_layers': NO_LAYER,
  'map_tests/template': NO_LAYER,
  'map_tests/hexagonal': 'its orientation is "hexagonal", and only orthogonal maps can be played',
});

describe.skipIf(!existsSync(FOLDER))('the test maps of pytiled_parser', () => {
  test.each(LOADS)('%s loads, alike in both forms', (name, rows) => {
    const [xml, json] = [`${FOLDER}/${name}/map.tmx`, `${FOLDER}/${name}/map.json`];
    const { scenario, warnings } = loadFrom(xml, onDisk);
    expect(scenario.map).toEqual(rows);
    expect(warnings[0]).toMatch(/no tile with a terrain class/);
    expect(loadFrom(json, onDisk)).toEqual({ scenario, warnings });
    expect(readTiled(json, onDisk).tiles).toEqual(readTiled(xml, onDisk).tiles);
  });

  test.each(REFUSED)('%s is refused in both forms', (name, cause) => {
    for (const path of [`${FOLDER}/${name}/map.tmx`, `${FOLDER}/${name}/map.json`])
      expect(() => readTiled(path, onDisk)).toThrow(`${path}: ${cause}`);
  });

  test('the maps are told from the tilesets and templates', () => {
    const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.includes('.'),
    );
    const maps = files.filter((name) => isTiledMap(readFileSync(`${FOLDER}/${name}`, 'utf8')));
    expect(maps).toEqual(files.filter((name) => /\bmap\.\w+$/.test(name)));
    expect(maps).toHaveLength(2 * (LOADS.length + REFUSED.length));
  });
});
