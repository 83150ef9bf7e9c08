import { z } from 'zod';
import { FileError, quoted, within } from '../../files/error.ts';
import { type Outline, tidy } from '../../files/tidy.ts';
import { spelt, unknownWord } from '../../files/words.ts';
import { perObject } from '../../memo/per-object.ts';
import { upTo } from '../../numbers/range.ts';
import { checked, numeric, type Property } from './format.ts';

/** Turns a property's text into a field's value. What it cannot read it leaves for the schema. */
export type Reader = (text: string) => unknown;

/** The properties that something may have, by name. */
export type Readers = Readonly<Record<string, Reader>>;

export type Fields = Readonly<Record<string, unknown>>;

export const text: Reader = (typed) => typed;

export const number: Reader = numeric;

/** Such as `8` or `d8`. */
export const die: Reader = (typed) => numeric(typed.replace(/^d(?=\d)/i, ''));

export const flag: Reader = (typed) => {
  if (spelt(typed, ['true', 'yes', 'on'])) return true;
  return spelt(typed, ['false', 'no', 'off']) ? false : typed;
};

/** One more than any list may hold, which is enough for a refusal. */
const MOST_ITEMS = 21;

export function list(typed: string): string[] {
  return (typed.match(/[^,;\s][^,;\n]*/g) ?? []).slice(0, MOST_ITEMS).map((item) => item.trim());
}

/** Tiled counts sides from 1, as messages do. A scenario counts them from 0. */
export const side: Reader = (typed) => {
  if (spelt(typed, ['1', 'first'])) return 0;
  if (spelt(typed, ['2', 'second'])) return 1;
  throw new FileError(`it must be 1 or 2, not ${quoted(numeric(typed))}`);
};

export const sides: Reader = (typed) => (spelt(typed, ['both']) ? [0, 1] : list(typed).map(side));

/** Names for a property that may be given several times: `weapon`, `weapon 1`, `weapon 2`. */
export function series(name: string, most: number): string[] {
  return [name, ...upTo(1, most).map((place) => `${name} ${place}`)];
}

export function readersFor(names: readonly string[], reader: Reader): Readers {
  return Object.fromEntries(names.map((name) => [name, reader]));
}

/** The fields that properties give. Of two with one name the later wins, and a blank one gives none. */
export function fieldsOf(
  properties: readonly Property[],
  readers: Readers,
  warn: (warning: string) => void,
): Fields {
  const known = Object.keys(readers);
  const texts = new Map<string, string>();
  for (const { name, value } of properties) {
    const meant = spelt(name, known);
    if (meant) texts.set(meant, value.trim());
    else warn(ignored('property', name, known));
  }
  return Object.fromEntries(
    [...texts]
      .filter(([, value]) => value !== '')
      .map(([name, value]) => [name, within(name, () => readers[name]?.(value))]),
  );
}

/** Such as: ignored unknown property "armor", did you mean "armour"? */
export function ignored(what: string, typed: string, known: readonly string[]): string {
  // What is nothing like a known word is the author's own, and needs no list of choices.
  return `ignored ${unknownWord(what, typed, known).replace(/": choose from [^"]*$/, '"')}`;
}

/** Some of the fields, and the rest. */
export function split(fields: Fields, names: readonly string[]): readonly [Fields, Fields] {
  const isNamed = ([name]: readonly [string, unknown]): boolean => names.includes(name);
  const entries = Object.entries(fields);
  return [
    Object.fromEntries(entries.filter(isNamed)),
    Object.fromEntries(entries.filter((entry) => !isNamed(entry))),
  ];
}

const outlineOf = perObject(
  (schema: z.ZodType): Outline => z.toJSONSchema(schema, { io: 'input' }),
);

/** Checks fields as a part of a scenario, so that a fault is named by its place in the Tiled map. */
export function part<Value>(schema: z.ZodType<Value>, fields: Fields): Value {
  const outline = outlineOf(schema);
  return checked(schema, tidy(fields, outline), outline);
}
