import { FileError, quoted, within } from '../../files/error.ts';
import { unknownWord } from '../../files/words.ts';
import { type Contents, contentsOf, type Faults } from './contents.ts';
import { type FindFile, opener } from './documents.ts';
import { checked, classOf, type MapData, mapSchema } from './format.ts';
import { type Ground, groundOf } from './ground.ts';
import { type Layer, layersOf } from './layers.ts';
import { expectWithinLimit } from './limits.ts';
import { objectsOf } from './objects.ts';
import { type Settings, settingsOf } from './settings.ts';
import { TILE_TERRAINS, tilesetOpener, type UsedTile, usedTile } from './tilesets.ts';

/** A Tiled map that has been read and checked. Only the terrain of its tiles may still be open. */
export interface TiledMap {
  readonly path: string;
  readonly width: number;
  readonly height: number;
  /** In the order of their tilesets. */
  readonly tiles: readonly UsedTile[];
  /** For each square, row by row, the keys of its tiles from the bottom up, as numbers. */
  readonly stacks: Ground['stacks'];
  readonly settings: Settings;
  readonly contents: Contents;
  readonly warnings: readonly string[];
}

function mapOf(document: unknown): MapData {
  const map = checked(mapSchema, document);
  if (map.orientation !== 'orthogonal')
    throw new FileError(
      `its orientation is ${quoted(map.orientation)}, and only orthogonal maps can be played`,
    );
  if (!map.infinite) expectWithinLimit(map);
  return map;
}

/** In a map that was drawn for another game, a `gravity` of 9.8 is no mistake, and must not shut it out. */
function faultsFor(isForeign: boolean, warn: Faults['warn']): Faults {
  const attempt = <Value>(read: () => Value): Value[] => {
    try {
      return [read()];
    } catch (error) {
      if (!isForeign || !(error instanceof FileError)) throw error;
      warn(`ignored ${error.message}`);
      return [];
    }
  };
  return { warn, attempt };
}

function hiddenWarnings(layers: readonly Layer[]): string[] {
  return layers
    .filter(
      ({ isHidden, data }) => isHidden && (data.type === 'tilelayer' || data.objects.length > 0),
    )
    .map(({ place }) => `${place}: it is hidden, but counts all the same`);
}

/** Classes that miss a terrain by a letter or two. */
function misspeltWarnings({ used }: Ground, tiles: readonly UsedTile[]): string[] {
  return tiles.flatMap(({ key, tileset, id, terrain }) => {
    const typed = classOf(used.get(Number(key))?.tile.data);
    const doubt = typed && !terrain ? unknownWord('terrain', typed, TILE_TERRAINS) : '';
    return doubt.endsWith('?') ? `tileset ${quoted(tileset)}, tile ${id}: ${doubt}` : [];
  });
}

function read(path: string, find: FindFile): TiledMap {
  const open = opener(find);
  const map = mapOf(open(path, 'map'));
  const layers = layersOf(map.layers);
  const tileLayers = layers.filter(({ data }) => data.type === 'tilelayer');
  if (tileLayers.length === 0) throw new FileError('the map has no tile layer');
  const openTilesets = tilesetOpener(open);
  const findTile = openTilesets(path, map.tilesets);
  const ground = groundOf(map, tileLayers, findTile);
  const { bounds, stacks } = ground;
  const tiles = [...ground.used]
    .toSorted(([a], [b]) => a - b)
    .map(([gid, { tile, count }]) => usedTile(gid, tile, count));
  const objects = objectsOf(layers, { path, map, corner: bounds, findTile, open, openTilesets });

  const warnings = [
    ...misspeltWarnings(ground, tiles),
    ...ground.warnings,
    ...hiddenWarnings(layers),
  ];
  const faults = faultsFor(
    tiles.every(({ terrain }) => !terrain),
    (warning) => warnings.push(warning),
  );
  const warnOfMap = (warning: string): void => faults.warn(`map properties: ${warning}`);
  const [settings = settingsOf(path, [], warnOfMap)] = faults.attempt(() =>
    within('map properties', () => settingsOf(path, map.properties, warnOfMap)),
  );
  const contents = contentsOf(objects, bounds, faults);
  return {
    path,
    width: bounds.width,
    height: bounds.height,
    tiles,
    stacks,
    settings,
    contents,
    warnings,
  };
}

/** Reads the map at a path, with its tilesets and templates. A `FileError` begins with the path. */
export function readTiled(path: string, find: FindFile): TiledMap {
  return within(path, () => read(path, find));
}
