import { element, xmlFile } from './markup.ts';
import { TILE_TERRAINS } from './tilesets.ts';

export const TILESET_FILE = 'third-law.tsx';

/** The picture that the tileset refers to. The file is in `assets/tiled/`. */
export const TILESET_IMAGE = 'third-law.png';

export const TILE_PIXELS = 32;
export const TILESET_COLUMNS = 4;

/** The last version of the format that every Tiled since reads without loss. */
export const TMX_VERSION = '1.8';

/** The game's own tileset: one tile for each terrain. */
export function tilesetText(): string {
  const tileset = {
    version: TMX_VERSION,
    name: 'Third Law',
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    tilecount: TILE_TERRAINS.length,
    columns: TILESET_COLUMNS,
  };
  const image = {
    source: TILESET_IMAGE,
    width: TILESET_COLUMNS * TILE_PIXELS,
    height: Math.ceil(TILE_TERRAINS.length / TILESET_COLUMNS) * TILE_PIXELS,
  };
  const tiles = TILE_TERRAINS.map((type, id) => element('tile', { id, type }));
  return xmlFile(element('tileset', tileset, element('image', image), ...tiles));
}
