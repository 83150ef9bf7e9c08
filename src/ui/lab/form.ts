import type { Facts } from '../../dice/call.ts';
import { nameAmong, readOne } from '../../lab/given.ts';
import { LabError, type Value } from '../../lab/inputs.ts';
import type { PublicRule } from '../../lab/public-rule.ts';

/** What a link may hold besides a rule's inputs. */
export const VIEW_KEYS = [
  'view',
  'reading',
  'seed',
  'faces',
  'step',
  'rung',
  'plot',
  'x',
  'y',
  'to',
  'pin',
] as const;

export type ViewKey = (typeof VIEW_KEYS)[number];

export type Subject = Pick<PublicRule, 'id' | 'title' | 'gist' | 'inputs' | 'example'>;

/** A link's query, read against what a page asks for. */
export interface Form {
  /** Each input as it was written. One left out is absent, unless the example gives it. */
  readonly texts: Readonly<Record<string, string>>;
  /** Every input that could be read. */
  readonly values: Facts;
  readonly problems: Readonly<Record<string, string>>;
  /** What the link holds that is neither an input nor a view's. */
  readonly strays: readonly (readonly [string, string])[];
  readonly view: Readonly<Partial<Record<ViewKey, string>>>;
}

/**
 * A link with no inputs opens the example. Otherwise the example supplies only what is required,
 * so that the rest mean what they do on the command line.
 */
export function readForm({ inputs, example }: Subject, query: URLSearchParams): Form {
  const names = Object.keys(inputs);
  const texts: Record<string, string> = {};
  const problems: Record<string, string> = {};
  const view: Partial<Record<ViewKey, string>> = {};
  const strays: [string, string][] = [];
  for (const [typed, text] of query) {
    const name = nameAmong(names, typed);
    const key = nameAmong(VIEW_KEYS, typed);
    if (name && name in texts) problems[name] = `${name} is given twice: choose one value`;
    if (name) texts[name] = text;
    else if (key) view[key] = text;
    else strays.push([typed, text]);
  }
  const isBare = Object.keys(texts).length === 0;
  const values: Record<string, Value> = {};
  for (const [name, input] of Object.entries(inputs)) {
    const isWanted = isBare || input.fallback === undefined;
    if (isWanted && name in example) texts[name] ??= String(example[name]);
    try {
      values[name] = readOne(name, input, texts[name]);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      problems[name] = error.message;
    }
  }
  return { texts, values, problems, strays, view };
}

/** What an answer to a form came to, and the form with any refusal put beside its field. */
export function answered<Answer>(
  form: Form,
  answer: (given: readonly (readonly [string, Value])[]) => Answer,
): readonly [Answer | null, Form] {
  if (Object.keys(form.problems).length + form.strays.length > 0) return [null, form];
  try {
    return [answer(Object.entries(form.values)), form];
  } catch (error) {
    if (!(error instanceof LabError && error.input)) throw error;
    return [null, { ...form, problems: { [error.input]: error.message } }];
  }
}

/** Null takes a key out of the link. */
export type Changes = Readonly<Record<string, Value | null>>;

/** The keys of the link to a form, once some have changed. Defaults are left out. */
export function keysOf({ inputs }: Subject, form: Form, changes: Changes = {}): Facts {
  const all = { ...form.texts, ...Object.fromEntries(form.strays), ...form.view, ...changes };
  const isKept = (pair: [string, Value | null]): pair is [string, Value] => {
    const [name, value] = pair;
    const fallback = Object.hasOwn(inputs, name) ? inputs[name]?.fallback : undefined;
    return value !== null && (fallback === undefined || String(value) !== String(fallback));
  };
  return Object.fromEntries(Object.entries<Value | null>(all).filter(isKept));
}

export interface Picked<Option> {
  readonly value: Option;
  readonly problem: string | null;
}

/** The option that a view's key names, or else the usual one. */
export function picked<Option extends string>(
  { view }: Form,
  key: ViewKey,
  options: readonly Option[],
  usual: Option,
): Picked<Option> {
  const typed = view[key];
  const value = typed === undefined ? usual : nameAmong(options, typed);
  if (value !== undefined) return { value, problem: null };
  const shown = JSON.stringify(typed?.slice(0, 40));
  const choice = options.length > 12 ? 'one of those listed' : `one of ${options.join(', ')}`;
  return { value: usual, problem: `${key} must be ${choice}, not ${shown}` };
}
