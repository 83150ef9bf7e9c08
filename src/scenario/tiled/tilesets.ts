import { FileError, quoted, within } from '../../files/error.ts';
import { spelt } from '../../files/words.ts';
import { TERRAIN, type Terrain } from '../../grid/terrain.ts';
import { library, type Open, pathFrom } from './documents.ts';
import {
  checked,
  classOf,
  referenceSchema,
  type TileData,
  type TilesetData,
  tileSchema,
  tilesetSchema,
} from './format.ts';

/** The terrains of B4, which are those that a map can begin with. */
export const TILE_TERRAINS: readonly Terrain[] = (Object.keys(TERRAIN) as Terrain[]).filter(
  (terrain) => terrain !== 'open-door',
);

/** A tile that is painted on a map. */
export interface UsedTile {
  /** Tells it from the map's other tiles. */
  key: string;
  tileset: string;
  id: number;
  /** How many times it is painted. */
  count: number;
  /** Null when its class is not a terrain. */
  terrain: Terrain | null;
  /** Its picture, as a part of an image file, in pixels. */
  image?: { path: string; x: number; y: number; width: number; height: number };
}

export interface Tileset extends Omit<TilesetData, 'tiles'> {
  /** The file that it is written in. */
  readonly path: string;
  readonly tiles: ReadonlyMap<number, TileData>;
}

export interface Tile {
  readonly tileset: Tileset;
  readonly id: number;
  readonly data: TileData | undefined;
}

/** The tile that a number in a layer or an object stands for. */
export type FindTile = (gid: number) => Tile;

/** Opens the tilesets that the file at a path lists. */
export type OpenTilesets = (path: string, references: readonly unknown[]) => FindTile;

/** A tile's number less its top four bits, which flip and turn the picture. */
export function unflipped(gid: number): number {
  return gid & 0x0fffffff;
}

function tilesetOf(data: unknown, path: string): Tileset {
  const tileset = checked(tilesetSchema, data);
  if (tileset.source) throw new FileError('a tileset cannot refer to a tileset');
  const tiles = tileset.tiles.map((tile, index) =>
    within(`tile entry ${index + 1}`, () => checked(tileSchema, tile)),
  );
  return { ...tileset, path, tiles: new Map(tiles.map((tile) => [tile.id, tile])) };
}

export function tilesetOpener(open: Open): OpenTilesets {
  const external = library(open, 'tileset', tilesetOf);
  return (path, references) => {
    const numbered = references
      .map((data, index) => {
        const place = `tileset ${index + 1}`;
        const { firstgid, source } = within(place, () => checked(referenceSchema, data));
        const tileset = source
          ? external(path, source)
          : within(place, () => tilesetOf(data, path));
        return { firstgid, tileset };
      })
      .toSorted((a, b) => a.firstgid - b.firstgid);
    return (gid) => {
      const owner = numbered.findLast(({ firstgid }) => firstgid <= gid);
      if (!owner) throw new FileError(`tile ${gid} is in no tileset`);
      const { firstgid, tileset } = owner;
      const id = gid - firstgid;
      const data = tileset.tiles.get(id);
      // Old files give no count, and a collection of images may have gaps in its numbers.
      if (data || tileset.tilecount === 0 || id < tileset.tilecount) return { tileset, id, data };
      throw new FileError(`tile ${gid} is past the end of tileset ${quoted(tileset.name ?? '')}`);
    };
  };
}

function imageOf({ tileset, id, data }: Tile): UsedTile['image'] {
  const { tilewidth, tileheight, margin, spacing, imagewidth = 0 } = tileset;
  if (data?.image) {
    const {
      x,
      y,
      width = data.imagewidth ?? tilewidth,
      height = data.imageheight ?? tileheight,
    } = data;
    return { path: pathFrom(tileset.path, data.image), x, y, width, height };
  }
  const columns =
    tileset.columns || Math.floor((imagewidth - margin + spacing) / (tilewidth + spacing));
  if (!tileset.image || !(columns > 0)) return undefined;
  return {
    path: pathFrom(tileset.path, tileset.image),
    x: margin + (id % columns) * (tilewidth + spacing),
    y: margin + Math.floor(id / columns) * (tileheight + spacing),
    width: tilewidth,
    height: tileheight,
  };
}

export function usedTile(gid: number, tile: Tile, count: number): UsedTile {
  const image = imageOf(tile);
  return {
    key: String(gid),
    tileset: tile.tileset.name ?? '',
    id: tile.id,
    count,
    terrain: spelt(classOf(tile.data), TILE_TERRAINS) ?? null,
    ...(image && { image }),
  };
}
