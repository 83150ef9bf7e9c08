import type { Legend, Tone } from '../battle/prospect.ts';
import { chanceThat, meanOf, type Odds } from '../dice/odds.ts';
import { distance, STILL } from '../grid/square.ts';
import { upTo } from '../numbers/range.ts';
import { displacementName, isDisplacement, vectorIn } from './displacement.ts';

export type Answer = string | number;

export const READINGS = ['exactly', 'at-least', 'at-most'] as const;

export type Reading = (typeof READINGS)[number];

export interface Named {
  readonly answer: Answer;
  readonly label: string;
  /** Null for a plain number. */
  readonly tone: Tone | null;
}

export type Row = Named & Readonly<Record<Reading, number>>;

export interface Mean {
  readonly name: string;
  readonly value: number;
  /** It is of the outcomes themselves: their numbers or, for words, their places in the order. */
  readonly isOfOutcomes: boolean;
}

/** A rule's exact odds, with its outcomes in order. Those in between that cannot happen are there too. */
export interface Distribution {
  readonly rows: readonly Row[];
  /** Null when it counts only some outcomes, and none of those can happen. */
  readonly mean: Mean | null;
}

export function named(answer: Answer, legend: Legend<string>): Named {
  const {
    label = isDisplacement(answer) ? displacementName(answer) : String(answer),
    tone = null,
  } = legend[answer] ?? {};
  return { answer, label, tone };
}

/** The legend's words, then numbers from the least, then displacements from the shortest. */
function answersOf(odds: Odds<Answer>, legend: Legend<string>): Answer[] {
  const answers = odds.map(({ outcome }) => outcome);
  const numbers = answers.filter((answer) => typeof answer === 'number');
  const span = numbers.length > 0 ? upTo(Math.min(...numbers), Math.max(...numbers)) : [];
  const lengthOf = (answer: Answer): number => distance(STILL, vectorIn(answer));
  const displacements = answers.filter(isDisplacement).sort((a, b) => lengthOf(a) - lengthOf(b));
  return [...new Set([...Object.keys(legend), ...span, ...displacements, ...answers])];
}

/** Twelve places drop the dust of floating-point sums, and keep every real digit that matters. */
function dusted(chance: number): number {
  return Number(chance.toPrecision(12));
}

export function rowsOf(odds: Odds<Answer>, legend: Legend<string>): Row[] {
  const answers = answersOf(odds, legend);
  const places = new Map(answers.map((answer, place) => [answer, place]));
  const chanceOf = (holds: (place: number) => boolean): number =>
    dusted(chanceThat(odds, (answer) => holds(places.get(answer) ?? 0)));
  return answers.map((answer, own) => ({
    ...named(answer, legend),
    exactly: chanceOf((place) => place === own),
    'at-least': chanceOf((place) => place >= own),
    'at-most': chanceOf((place) => place <= own),
  }));
}

/** The mean of the outcomes that have an amount. */
export function meanAmount(kind: Omit<Mean, 'value'>, amounts: Odds<number | null>): Mean | null {
  const share = chanceThat(amounts, (amount) => amount !== null);
  const value = meanOf(amounts, (amount) => amount ?? 0) / share;
  return share > 0 ? { ...kind, value: dusted(value) } : null;
}

/** The chance of an outcome, read one way. A number may lie beyond those that can happen. */
export function chanceIn({ rows }: Distribution, answer: Answer, reading: Reading): number | null {
  const row = rows.find((each) => each.answer === answer);
  if (row || reading === 'exactly') return row?.[reading] ?? 0;
  if (typeof answer !== 'number') return null;
  const next = rows.find((each) => typeof each.answer === 'number' && each.answer > answer);
  const above = next?.['at-least'] ?? 0;
  return reading === 'at-least' ? above : dusted(1 - above);
}

/** The outcomes of several distributions, each once and in order. */
export function outcomesAcross(some: readonly Distribution[]): Named[] {
  const all: Named[] = [];
  for (const { rows } of some) {
    let place = 0;
    for (const { answer, label, tone } of rows) {
      const known = all.findIndex((each) => each.answer === answer);
      if (known < 0) all.splice(place++, 0, { answer, label, tone });
      else place = known + 1;
    }
  }
  const rank = ({ answer }: Named): number => (typeof answer === 'number' ? answer : -1);
  return all.sort((a, b) => rank(a) - rank(b));
}
