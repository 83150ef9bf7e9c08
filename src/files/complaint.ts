import type { z } from 'zod';
import { quoted } from './error.ts';
import { isRecord, type Outline, vocabularyAt } from './tidy.ts';
import { MOST_LISTED, spelt, unknownWord } from './words.ts';

type Path = readonly PropertyKey[];

/** What one of a list is called, where dropping an "s" would not do. */
const ONE_OF: Readonly<Record<string, string>> = {
  map: 'map row',
  switches: 'switch',
  mods: 'modification',
  levels: 'skill',
  briefing: 'briefing paragraph',
  kit: 'kit item',
  specialities: 'speciality',
  crew: 'hand',
  journal: 'journal entry',
};

const TYPES: Readonly<Record<string, string>> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

const UNITS: Readonly<Record<string, string>> = { string: ' characters', array: ' entries' };

function oneOf(list: PropertyKey | undefined): string {
  return ONE_OF[String(list)] ?? String(list).replace(/s$/, '');
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | null)?.[key], data);
}

/** A path as a person would say it, counting from 1: side 1, soldier 3 "Ward". */
function placeOf(data: unknown, path: Path): string[] {
  return path.flatMap((key, depth) => {
    if (typeof path[depth + 1] === 'number') return [];
    if (typeof key !== 'number') return String(key);
    const item = valueAt(data, path.slice(0, depth + 1));
    const name = isRecord(item) && typeof item.name === 'string' ? ` ${quoted(item.name)}` : '';
    return `${oneOf(path[depth - 1])} ${key + 1}${name}`;
  });
}

function causeOf(issue: z.core.$ZodIssue, value: unknown): string {
  if (value === undefined) return 'it is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `it must be ${TYPES[issue.expected] ?? issue.expected}, not ${quoted(value)}`;
    case 'invalid_value':
      if (issue.values.length > MOST_LISTED)
        return `it must be a word such as ${quoted(issue.values[0])}, not ${quoted(value)}`;
      return `it must be ${issue.values.map(quoted).join(' or ')}, not ${quoted(value)}`;
    case 'too_big':
      return issue.message.startsWith('the limit')
        ? issue.message
        : `the limit is ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
    case 'too_small':
      return issue.origin in UNITS && issue.minimum === 1
        ? 'it is empty'
        : `the least is ${issue.minimum}${UNITS[issue.origin] ?? ''}`;
    default:
      return issue.message;
  }
}

/** A fault that a schema found, as its place and its cause. */
export function complaint(issue: z.core.$ZodIssue, data: unknown, format: Outline = {}): string {
  const { path } = issue;
  const [last, before] = [path.at(-1), path.at(-2)];
  const at = (place: Path, cause: string): string => [...placeOf(data, place), cause].join(', ');
  const { words, keys } = vocabularyAt(format, path);
  const value = valueAt(data, path);
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    const what = last === 'levels' ? oneOf(last) : 'key';
    const owner = last === 'levels' ? path.slice(0, -1) : path;
    const meant = spelt(key, keys);
    if (!meant) return at(owner, unknownWord(what, key, keys));
    const isTwice = meant !== key && isRecord(value) && meant in value;
    return at(owner, `${quoted(key)} ${isTwice ? 'is given twice' : 'does not belong here'}`);
  }
  if (typeof value === 'string' && words.length > 0) {
    if (typeof last === 'number')
      return at(path.slice(0, -2), unknownWord(oneOf(before), value, words));
    if (last !== 'id') return at(path.slice(0, -1), unknownWord(String(last), value, words));
    const isListed = typeof before === 'number';
    const what = isListed ? oneOf(path.at(-3)) : String(before);
    return at(path.slice(0, isListed ? -3 : -2), unknownWord(what, value, words));
  }
  return [placeOf(data, path).join(', '), causeOf(issue, value)].filter(Boolean).join(': ');
}
