import type { z } from 'zod';
import { spelt } from './words.ts';

export type Outline = z.core.JSONSchema.JSONSchema;

type Key = PropertyKey;

function outlines(some: readonly (Outline | boolean | undefined)[]): Outline[] {
  return some.flatMap((each) =>
    typeof each === 'object' ? [each, ...outlines(each.oneOf ?? each.anyOf ?? [])] : [],
  );
}

function childrenOf(parents: readonly Outline[], key: Key): Outline[] {
  return outlines(
    parents.map(({ items, prefixItems, properties = {}, additionalProperties }) => {
      if (typeof key === 'number') return prefixItems?.[key] ?? (items as Outline | undefined);
      return Object.hasOwn(properties, key) ? properties[String(key)] : additionalProperties;
    }),
  );
}

function wordsOf(here: readonly Outline[]): string[] {
  const words = here.flatMap((outline) => outline.enum ?? [outline.const]);
  return [...new Set(words.filter((word) => typeof word === 'string'))];
}

function keysOf(here: readonly Outline[]): string[] {
  return here.flatMap(({ properties = {}, propertyNames }) => [
    ...Object.keys(properties),
    ...wordsOf(outlines([propertyNames])),
  ]);
}

/** The words that a format allows at a place: as a value, and as the keys of an object. */
export function vocabularyAt(
  format: Outline,
  path: readonly Key[],
): { readonly words: string[]; readonly keys: string[] } {
  const here = path.reduce(childrenOf, outlines([format]));
  return { words: wordsOf(here), keys: [...new Set(keysOf(here))] };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function tidied(value: unknown, here: readonly Outline[]): unknown {
  if (here.length === 0) return value;
  if (typeof value === 'string') return spelt(value, wordsOf(here)) ?? value;
  if (Array.isArray(value)) {
    // One item or key too many is enough for a refusal, however many there are.
    const most = Math.max(
      ...here.map(({ maxItems, prefixItems }) => maxItems ?? prefixItems?.length ?? value.length),
    );
    return value.slice(0, most + 1).map((item, index) => tidied(item, childrenOf(here, index)));
  }
  if (!isRecord(value)) return value;
  const known = keysOf(here);
  const taken = new Set(Object.keys(value));
  return Object.fromEntries(
    [...taken].slice(0, known.length > 0 ? known.length + 1 : undefined).map((typed) => {
      const meant = spelt(typed, known) ?? typed;
      // A key that is given twice keeps its second spelling, and is refused for it.
      const key = taken.has(meant) ? typed : meant;
      taken.add(key);
      return [key, tidied(value[typed], childrenOf(here, key))];
    }),
  );
}

/** Data with each key and fixed word spelt as its format spells it. People's own text is left alone. */
export function tidy(data: unknown, format: Outline): unknown {
  return tidied(data, outlines([format]));
}
