import { FileError, quoted, within } from '../../files/error.ts';
import { isRecord } from '../../files/tidy.ts';
import { minus, type Point, plus } from '../../grid/square.ts';
import { sumOf } from '../../numbers/sum.ts';
import { type Document, library, type Open } from './documents.ts';
import {
  checked,
  classOf,
  type MapData,
  type ObjectData,
  objectSchema,
  type Property,
} from './format.ts';
import type { Layer } from './layers.ts';
import { MOST } from './limits.ts';
import { type Box, boxOf } from './shapes.ts';
import { type FindTile, type OpenTilesets, type Tile, unflipped } from './tilesets.ts';

/** An object, with what its template and its tile give it. */
export interface MapObject {
  readonly id: number | undefined;
  /** What messages call it. */
  readonly place: string;
  readonly layer: Layer;
  readonly class: string;
  readonly name: string;
  /** The words of a text object. */
  readonly text: string;
  /** Its tile's, its template's and its own. A later one wins. */
  readonly properties: readonly (readonly Property[])[];
  /** In squares, from the battlefield's corner. */
  readonly box: () => Box;
}

interface Template {
  readonly data: ObjectData;
  readonly tile: Tile | undefined;
}

/** What a map's objects are read against. */
interface Surroundings {
  readonly path: string;
  readonly map: MapData;
  /** The battlefield's corner, in Tiled's squares. */
  readonly corner: Point;
  readonly findTile: FindTile;
  readonly open: Open;
  readonly openTilesets: OpenTilesets;
}

function tileOf({ gid }: ObjectData, findTile: FindTile): Tile | undefined {
  return gid ? findTile(unflipped(gid)) : undefined;
}

function templateOf(document: Document, path: string, openTilesets: OpenTilesets): Template {
  const data = within('object', () => checked(objectSchema, document.object));
  if (data.template) throw new FileError('a template cannot refer to a template');
  const findTile = openTilesets(path, document.tileset ? [document.tileset] : []);
  return { data, tile: tileOf(data, findTile) };
}

function placeOf(layer: Layer, written: unknown, index: number): string {
  const { id = index + 1, name } = isRecord(written) ? written : {};
  return `${layer.place}, object ${quoted(id).replaceAll('"', '')}${name ? ` ${quoted(name)}` : ''}`;
}

/** Every object of a map, in the order of its file. */
export function objectsOf(layers: readonly Layer[], around: Surroundings): MapObject[] {
  const { path, map, corner, findTile, open, openTilesets } = around;
  if (sumOf(layers, ({ data }) => data.objects.length) > MOST.objects)
    throw new FileError(`the limit is ${MOST.objects} objects`);
  const templates = library(open, 'template', (document, from) =>
    templateOf(document, from, openTilesets),
  );

  const objectOf = (layer: Layer, written: unknown, place: string): MapObject => {
    const own = checked(objectSchema, written);
    const template = own.template ? templates(path, own.template) : undefined;
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const data: ObjectData = { ...template?.data, ...Object.fromEntries(given), properties: [] };
    const tile = tileOf(own, findTile) ?? template?.tile;
    const inSquares = (pixel: Point): Point => {
      const { x, y } = plus(pixel, layer.offset);
      return minus({ x: x / map.tilewidth, y: y / map.tileheight }, corner);
    };
    return {
      id: own.id,
      place,
      layer,
      class: classOf(own) || classOf(template?.data) || classOf(tile?.data),
      name: data.name?.trim() ?? '',
      text: data.text?.text.trim() ?? '',
      properties: [tile?.data, template?.data, own].map((each) => each?.properties ?? []),
      box: () => boxOf(data, tile, inSquares),
    };
  };

  return layers.flatMap((layer) =>
    layer.data.objects.map((written, index) => {
      const place = placeOf(layer, written, index);
      return within(place, () => objectOf(layer, written, place));
    }),
  );
}
