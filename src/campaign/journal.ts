import type { Question } from '../dice/call.ts';
import { explain, type Step } from '../dice/explain.ts';
import type { Faces } from '../dice/generator.ts';
import { play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { questionOf } from '../lab/questions.ts';

/** A line of the ship's journal. */
export interface Entry {
  readonly day: number;
  /** A whole sentence. */
  readonly text: string;
  readonly rule?: string;
  /** What came into the account, or left it. */
  readonly money?: number;
  readonly steps?: readonly Step[];
  readonly question?: Question;
}

/** The campaign's only way to chance, so that every roll is written down. */
export interface Scribe {
  /** `purpose` is a whole sentence, such as "Varga operates on Chen." */
  roll<Input, Outcome>(rule: Rule<Input, Outcome>, input: Input, purpose: string): Outcome;
  note(text: string, rule?: string): void;
}

export type Undated = Omit<Entry, 'day'>;

export function scribeFor(faces: Faces, write: (entry: Undated) => void): Scribe {
  return {
    roll(rule, input, purpose) {
      const { outcome, trace } = play(rule, input, faces);
      const question = questionOf(trace);
      write({
        text: purpose,
        rule: rule.number,
        steps: explain(trace),
        ...(question && { question }),
      });
      return outcome;
    },
    note: (text, rule) => write({ text, ...(rule && { rule }) }),
  };
}
