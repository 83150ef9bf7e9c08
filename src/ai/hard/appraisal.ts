import type { Choice } from '../../battle/check.ts';
import type { SoldierId } from '../../battle/state.ts';
import type { Entry } from '../reasons.ts';
import { TERMS, type Term, type Weights } from './terms.ts';

/** Takes down an amount of one term, and whom it concerns. */
export type Note = (term: Term, amount: number, whom?: SoldierId) => void;

/** A score, and a way to hear again the terms that it is the sum of. Few are ever asked for them. */
export interface Appraisal {
  readonly score: number;
  recount(note: Note): void;
}

/** A way to play the rest of a turn. */
export interface Line extends Appraisal {
  readonly steps: readonly Choice[];
}

export function appraise(weights: Weights, recount: (note: Note) => void): Appraisal {
  let score = 0;
  recount((term, amount) => {
    if (amount !== 0) score += weights[term] * amount;
  });
  return { score, recount };
}

export function sumOf(first: Appraisal, second: Appraisal): Appraisal {
  return {
    score: first.score + second.score,
    recount(note) {
      first.recount(note);
      second.recount(note);
    },
  };
}

/** Some appraisals, each by its chance. */
export function blend(cases: readonly (readonly [number, Appraisal])[]): Appraisal {
  return {
    score: cases.reduce((sum, [chance, { score }]) => sum + chance * score, 0),
    recount(note) {
      for (const [chance, { recount }] of cases)
        recount((term, amount, whom) => note(term, chance * amount, whom));
    },
  };
}

export function either(chance: number, likely: Appraisal, otherwise: Appraisal): Appraisal {
  if (chance === 1) return likely;
  return blend([
    [chance, likely],
    [1 - chance, otherwise],
  ]);
}

export function entriesOf(weights: Weights, { recount }: Appraisal): Entry[] {
  // Tuning leaves the weights in no fixed unit, and a player is told that it is one unhurt soldier.
  const soldier = weights.harm + weights.takeDown;
  const entries: Entry[] = [];
  recount((term, amount, whom) => {
    entries.push({ topic: TERMS[term], worth: (weights[term] * amount) / soldier, whom });
  });
  return entries;
}

/** A condition as an amount. */
export function one(condition: boolean): number {
  return condition ? 1 : 0;
}
