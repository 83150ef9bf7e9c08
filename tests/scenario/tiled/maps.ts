import { readFileSync, statSync } from 'node:fs';
import { FileError } from '../../../src/files/error.ts';
import { TERRAIN } from '../../../src/grid/terrain.ts';
import { parseScenario } from '../../../src/scenario/parse.ts';
import type { Scenario } from '../../../src/scenario/schema.ts';
import { type FindFile, readTiled, scenarioFromTiled } from '../../../src/scenario/tiled/index.ts';
import { TILE_TERRAINS } from '../../../src/scenario/tiled/tilesets.ts';
import { tilesetText } from '../../../src/scenario/tiled/write-tileset.ts';

export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface Loaded {
  readonly scenario: Scenario;
  readonly warnings: readonly string[];
}

export const onDisk: FindFile = (path) =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;

/** Finds files in memory. The game's tileset is always there, as `deck.tsx`. */
export function among(files: Files): FindFile {
  const all = new Map(Object.entries({ 'deck.tsx': tilesetText(), ...files }));
  return (path) => {
    const file = all.get(path);
    return typeof file === 'string' ? new TextEncoder().encode(file) : file;
  };
}

export function loadFrom(path: string, find: FindFile): Loaded {
  const { written, warnings } = scenarioFromTiled(readTiled(path, find));
  return { scenario: parseScenario(written), warnings };
}

export function load(map: string | Uint8Array, others: Files = {}): Loaded {
  return loadFrom('map.tmx', among({ 'map.tmx': map, ...others }));
}

/** The message that a map is refused with. */
export function refusal(map: string | Uint8Array, others: Files = {}): string {
  try {
    load(map, others);
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
  throw new Error('the map loaded');
}

export const ROOM = ['######', '#....#', '#.C-.#', '#....#', '######'];

/** The numbers of the game's tiles for rows of glyphs. A blank is no tile. */
export function gidsOf(rows: readonly string[]): number[] {
  return [...rows.join('')].map(
    (glyph) => TILE_TERRAINS.findIndex((name) => TERRAIN[name].glyph === glyph) + 1,
  );
}

export function layer(rows: readonly string[], attributes = 'name="Deck"'): string {
  const size = `width="${rows[0]?.length}" height="${rows.length}"`;
  return `<layer ${attributes} ${size}><data encoding="csv">${gidsOf(rows)}</data></layer>`;
}

export const DECK = '<tileset firstgid="1" source="deck.tsx"/>';

/** A map of 10-pixel squares, the size of `ROOM` unless told. */
export function tmx(inside: string, attributes = 'width="6" height="5"'): string {
  return `<?xml version="1.0"?>\n<map tilewidth="10" tileheight="10" ${attributes}>\n${inside}\n</map>`;
}

/** The JSON form of such a map. */
export function tmj(fields: object): string {
  const size = { width: 6, height: 5, tilewidth: 10, tileheight: 10 };
  return JSON.stringify({
    type: 'map',
    ...size,
    tilesets: [{ firstgid: 1, source: 'deck.tsx' }],
    ...fields,
  });
}

export function properties(values: Readonly<Record<string, unknown>>): string {
  const each = Object.entries(values).map(
    ([name, value]) => `<property name="${name}" value="${value}"/>`,
  );
  return `<properties>${each.join('')}</properties>`;
}

export function object(
  attributes: string,
  values: Readonly<Record<string, unknown>> = {},
  shape = '',
): string {
  return `<object ${attributes}>${properties(values)}${shape}</object>`;
}

/** `ROOM`, with a layer of objects. */
export function roomWith(...objects: readonly string[]): string {
  return tmx(`${DECK}${layer(ROOM)}<objectgroup name="Things">${objects.join('')}</objectgroup>`);
}
