import type { Point } from '../../grid/square.ts';
import type { Area, Force, Scenario } from '../schema.ts';
import type { ObjectClass } from './contents.ts';
import { type Attributes, around, element, escaped } from './markup.ts';
import { weaponLine } from './weapons.ts';
import { TILE_PIXELS } from './write-tileset.ts';

/** A list is written with commas, and `{ object }` points to the object with that id. */
type Value = string | number | boolean | readonly (string | number)[] | { readonly object: number };

export type Values = Readonly<Record<string, Value | undefined>>;

/** An object that is waiting for its id. */
export type Draft = (id: number) => string[];

function typed(value: Value): Attributes {
  if (typeof value === 'string') return { value };
  if (typeof value === 'number') return { type: 'int', value };
  if (typeof value === 'boolean') return { type: 'bool', value: String(value) };
  return 'object' in value ? { type: 'object', value: value.object } : { value: value.join(', ') };
}

export function properties(values: Values): string[] {
  const lines = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : element('property', { name, ...typed(value) }),
  );
  return lines.length > 0 ? element('properties', {}, lines) : [];
}

/** Such as `weapon 1` and `weapon 2`. */
export function numbered(name: string, texts: readonly string[]): Values {
  return Object.fromEntries(texts.map((text, index) => [`${name} ${index + 1}`, text]));
}

function pixels(squares: number): number {
  return Math.round(squares * TILE_PIXELS * 1000) / 1000;
}

function rectangle({ x, y, width, height }: Area): Attributes {
  return { x: pixels(x), y: pixels(y), width: pixels(width), height: pixels(height) };
}

function centre({ x, y }: Point): Attributes {
  return { x: pixels(x + 0.5), y: pixels(y + 0.5) };
}

/** The class is written as `type`, which every version of Tiled reads. */
function draft(
  type: ObjectClass | undefined,
  name: string | undefined,
  where: Area | Point,
  values: Values,
  shape: string[] = [],
): Draft {
  return (id) =>
    'width' in where
      ? element('object', { id, name, type, ...rectangle(where) }, properties(values), shape)
      : element(
          'object',
          { id, name, type, ...centre(where) },
          properties(values),
          element('point', {}),
        );
}

const CORNER = { x: 0, y: 0 };
const ONE_SQUARE = { width: 1, height: 1 };

function fromOne(sides: readonly number[]): number[] {
  return sides.map((side) => side + 1);
}

export function soldierDraft({
  name,
  at,
  levels,
  weapons,
  ...rest
}: Force['soldiers'][number]): Draft {
  const values = { ...rest, ...levels, ...numbered('weapon', weapons.map(weaponLine)) };
  return draft('soldier', name, { ...at, ...ONE_SQUARE }, values, element('ellipse', {}));
}

export function vehicleDraft({
  name,
  at,
  levels,
  gun,
  missiles,
  ...rest
}: Force['vehicles'][number]): Draft {
  const arms = { gun: gun?.id, gunSize: gun?.size, missiles: missiles?.guidance };
  return draft('vehicle', name, { ...at, ...ONE_SQUARE }, { ...rest, ...levels, ...arms });
}

export function zoneDraft({
  x,
  y,
  width,
  height,
  ...conditions
}: Scenario['zones'][number]): Draft {
  return draft('zone', undefined, { x, y, width, height }, conditions);
}

export function switchDrafts({
  label,
  area,
  console,
  ...change
}: Scenario['switches'][number]): Draft[] {
  if (!console) return [draft('switch', label, area ?? CORNER, change)];
  const { at, sides, ...job } = console;
  const values = { ...change, ...job, sides: fromOne(sides) };
  if (!area) return [draft('switch', label, at, values)];
  return [
    (id) => draft('switch', label, area, { ...values, console: { object: id + 1 } })(id),
    draft(undefined, 'Console', at, {}),
  ];
}

export function objectiveDraft(objective: Scenario['objectives'][number]): Draft {
  if (objective.kind === 'survive') {
    const { label, side, ...rest } = objective;
    return draft('objective', label, CORNER, { ...rest, side: side + 1 });
  }
  const { label, area, ...rest } = objective;
  return draft('objective', label, area, {
    ...rest,
    ...('sides' in rest && { sides: fromOne(rest.sides) }),
  });
}

export function stencilDraft({ text, at }: Scenario['stencils'][number]): Draft {
  const width = Math.ceil(text.length / 2);
  const style = { color: '#8aa2b8', bold: 1, halign: 'center', valign: 'center' };
  const box = { x: at.x + (1 - width) / 2, y: at.y, width, height: 1 };
  return draft('stencil', undefined, box, {}, around('text', style, escaped(text)));
}
