import type { Facts } from '../dice/call.ts';
import { upTo } from '../numbers/range.ts';
import { idAsLabel } from '../words/phrases.ts';

/** A question that the lab cannot answer. Its message names the cause. */
export class LabError extends Error {
  /** The input at fault, where it is one. */
  readonly input: string | undefined;

  constructor(message: string, input?: string) {
    super(message);
    this.input = input;
  }
}

export type Value = Facts[string];

/** One input of a public rule. */
export interface Input<Own = Value> {
  readonly label: string;
  /** Whose input it is, such as the shooter's. */
  readonly group?: string;
  readonly control: 'number' | 'choice' | 'flag' | 'text';
  /** What it takes, to finish the sentence "It must be …". */
  readonly takes: string;
  /** Missing when the input is required. */
  readonly fallback?: Own;
  /** The values that a control offers and a sweep goes through. A number may lie beyond them. */
  readonly usual: readonly Own[];
  nameOf(value: Own): string;
  /** Reads a value as JSON gives it or a person types it. Undefined when it does not fit. */
  read(text: string): Own | undefined;
}

export type Inputs<Values> = { readonly [Name in keyof Values]: Input<Values[Name]> };

type Span = readonly [least: number, most: number];

function numeric(
  label: string,
  shape: RegExp,
  [least, most]: Span,
  usual: Span,
): Omit<Input<number>, 'takes'> {
  return {
    label,
    control: 'number',
    usual: upTo(...usual),
    nameOf: (value) => String(Number(value.toFixed(2))),
    read(text) {
      const value = shape.test(text) ? Number(text.replace('−', '-')) : Number.NaN;
      return value >= least && value <= most ? value : undefined;
    },
  };
}

export function whole(label: string, limits: Span, usual = limits): Input<number> {
  const takes = `a whole number from ${limits.join(' to ')}`;
  return { ...numeric(label, /^[+−-]?\d+$/, limits, usual), takes };
}

/** A length, which on a diagonal is seldom whole. */
export function length(label: string, most: number, usual: Span): Input<number> {
  const takes = `a number from 0 to ${most}, such as 4.5`;
  return { ...numeric(label, /^\d+(\.\d+)?$/, [0, most], usual), takes };
}

export function oneOf<const Own extends string>(
  label: string,
  values: readonly Own[],
  nameOf: (value: NoInfer<Own>) => string = idAsLabel,
): Input<Own> {
  return {
    label,
    nameOf,
    control: 'choice',
    usual: values,
    takes: `one of ${values.join(', ')}`,
    read: (text) => values.find((value) => value === text.toLowerCase()),
  };
}

/** `zero` names having no die. */
export function die(label: string, sizes: readonly number[], zero = 'Untrained'): Input<number> {
  return {
    label,
    control: 'choice',
    usual: sizes,
    nameOf: (size) => (size === 0 ? zero : `d${size}`),
    takes: `a die size: ${sizes.join(', ')}`,
    read: (text) => sizes.find((size) => text.replace(/^d/i, '') === String(size)),
  };
}

export function flag(label: string, fallback = false): Input<boolean> {
  return {
    label,
    fallback,
    control: 'flag',
    usual: [false, true],
    nameOf: (value) => (value ? 'Yes' : 'No'),
    takes: 'true or false',
    read(text) {
      if (/^(true|yes|1)$/i.test(text)) return true;
      return /^(false|no|0)$/i.test(text) ? false : undefined;
    },
  };
}

export function optional<Own>(input: Input<Own>, fallback: NoInfer<Own>): Input<Own> {
  return { ...input, fallback };
}

export function grouped<Values>(group: string, inputs: Inputs<Values>): Inputs<Values> {
  const entries = Object.entries<Input<unknown>>(inputs);
  return Object.fromEntries(
    entries.map(([name, input]) => [name, { ...input, group }]),
  ) as Inputs<Values>;
}
