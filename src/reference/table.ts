import { signed } from '../dice/modifier.ts';
import { chanceThat, type Odds } from '../dice/odds.ts';
import { percent } from '../dice/percent.ts';
import type { Tag } from '../rulebook/index.ts';

/** Figures that belong to a rule. The first cell of each row is its heading. */
export interface Table {
  readonly rule: string;
  readonly tag: Tag;
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

type Cell = string | number;

/** A column's heading, and how to fill it from a row's subject. */
export type Column<Subject> = readonly [heading: string, cell: (subject: Subject) => Cell];

export const BLANK = '–';

/** A table with a row for each subject. */
export function table<Subject>(
  rule: string,
  tag: Tag,
  title: string,
  subjects: readonly Subject[],
  ...columns: readonly Column<Subject>[]
): Table {
  const written = (cell: Cell): string => String(cell).replace(/^-/, '−');
  return {
    rule,
    tag,
    title,
    columns: columns.map(([heading]) => heading),
    rows: subjects.map((subject) => columns.map(([, cell]) => written(cell(subject)))),
  };
}

/** A column for each of some values. */
export function across<Value, Subject>(
  values: readonly Value[],
  heading: (value: Value) => string,
  cell: (subject: Subject, value: Value) => Cell,
): Column<Subject>[] {
  return values.map((value) => [heading(value), (subject) => cell(subject, value)]);
}

export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

/** The run of some rising numbers that pass a test. With `open`, the list's end stands for all beyond. */
export function span(
  numbers: readonly number[],
  passes: (number: number) => boolean,
  open = false,
): string {
  const passing = numbers.filter(passes);
  const [first, last] = [passing[0], passing.at(-1)];
  if (first === undefined) return BLANK;
  if (open && last === numbers.at(-1)) return `${first} or more`;
  return first === last ? String(first) : `${first}–${last}`;
}

export function modifier(amount: number): string {
  return amount === 0 ? '0' : signed(amount);
}

export function die(sides: number | null): string {
  return sides ? `d${sides}` : BLANK;
}

export function yesOrNo(isSo: boolean): string {
  return isSo ? 'yes' : 'no';
}

export function chance<Outcome>(odds: Odds<Outcome>, holds: (outcome: Outcome) => boolean): string {
  return `${percent(chanceThat(odds, holds))}%`;
}
