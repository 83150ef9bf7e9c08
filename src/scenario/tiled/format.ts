import { z } from 'zod';
import { complaint } from '../../files/complaint.ts';
import { FileError } from '../../files/error.ts';
import { isRecord, type Outline } from '../../files/tidy.ts';
import { MOST } from './limits.ts';

/** Returns data as a schema reads it, or throws a `FileError`. */
export function checked<Value>(schema: z.ZodType<Value>, data: unknown, outline?: Outline): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new FileError(issue && complaint(issue, data, outline));
}

/** The number that a text spells. Anything else is left for a schema to refuse. */
export function numeric(value: unknown): unknown {
  const isNumeral = typeof value === 'string' && value.trim() !== '' && Number.isFinite(+value);
  return isNumeral ? +value : value;
}

const FARTHEST = 2 ** 31;
const number = z.preprocess(numeric, z.number().min(-FARTHEST).max(FARTHEST));
const whole = z.preprocess(numeric, z.int().min(-FARTHEST).max(FARTHEST));
const count = z.preprocess(numeric, z.int().min(0));
const size = z.preprocess(numeric, z.int().min(1));
const flag = z.preprocess(
  (value) => (value === '0' || value === '1' ? value === '1' : value),
  z.boolean(),
);
const word = z.string().trim().toLowerCase();
const path = z.string().max(4096);

/** A list whose length is checked before any of its items. */
function list<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(item));
}

/** Before 1.2, Tiled's JSON kept some lists as objects. */
function asList(entry: (key: string, value: unknown) => unknown): (value: unknown) => unknown {
  return (value) =>
    isRecord(value) ? Object.entries(value).map(([key, each]) => entry(key, each)) : value;
}

const property = z.object({
  name: z.string(),
  value: z
    .unknown()
    .optional()
    .transform((value) => (typeof value === 'object' ? '' : String(value ?? ''))),
});

const named = {
  name: z.string().optional(),
  class: z.string().optional(),
  type: z.string().optional(),
  properties: z
    .preprocess(
      asList((name, value) => ({ name, value })),
      list(property, MOST.properties),
    )
    .default([]),
};

export const mapSchema = z.object({
  ...named,
  orientation: word.default('orthogonal'),
  infinite: flag.default(false),
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  tilesets: list(z.unknown(), MOST.tilesets).default([]),
  layers: list(z.unknown(), MOST.layers).default([]),
});

export const layerSchema = z.object({
  ...named,
  visible: flag.default(true),
  offsetx: number.default(0),
  offsety: number.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: word.pipe(z.enum(['', 'csv', 'base64'])).default(''),
  compression: word.pipe(z.enum(['', 'zlib', 'gzip', 'zstd'])).default(''),
  data: z.unknown().optional(),
  chunks: list(z.unknown(), MOST.chunks).default([]),
  objects: list(z.unknown(), MOST.objects).default([]),
  layers: list(z.unknown(), MOST.layers).default([]),
});

export const chunkSchema = z.object({
  x: whole,
  y: whole,
  width: size,
  height: size,
  data: z.unknown(),
});

export const referenceSchema = z.object({ firstgid: size, source: path.optional() });

const picture = {
  image: path.optional(),
  imagewidth: count.optional(),
  imageheight: count.optional(),
};

export const tileSchema = z.object({
  ...named,
  ...picture,
  id: count,
  x: count.default(0),
  y: count.default(0),
  width: count.optional(),
  height: count.optional(),
});

export const tilesetSchema = z.object({
  ...named,
  ...picture,
  source: path.optional(),
  tilewidth: count.default(0),
  tileheight: count.default(0),
  tilecount: count.default(0),
  columns: count.default(0),
  margin: count.default(0),
  spacing: count.default(0),
  objectalignment: word.default('unspecified'),
  tiles: z
    .preprocess(
      asList((id, tile) => (isRecord(tile) ? { ...tile, id } : tile)),
      list(z.unknown(), MOST.tiles),
    )
    .default([]),
});

const corners = list(z.object({ x: number, y: number }), MOST.corners).optional();

/** No field has a default, since one that is left out is the template's. */
export const objectSchema = z.object({
  ...named,
  id: count.optional(),
  template: path.optional(),
  gid: count.optional(),
  x: number.optional(),
  y: number.optional(),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  ellipse: flag.optional(),
  polygon: corners,
  polyline: corners,
  text: z.object({ text: z.string().default('') }).optional(),
});

export type Property = z.output<typeof property>;
export type MapData = z.output<typeof mapSchema>;
export type LayerData = z.output<typeof layerSchema>;
export type TileData = z.output<typeof tileSchema>;
export type TilesetData = z.output<typeof tilesetSchema>;
export type ObjectData = z.output<typeof objectSchema>;

/** Tiled 1.9 wrote `class` where every other version writes `type`. */
export function classOf(data: Pick<TileData, 'class' | 'type'> | undefined): string {
  return data?.class?.trim() || data?.type?.trim() || '';
}
