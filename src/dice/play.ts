import type { Faces } from './generator.ts';
import type { Face, Rule, Trace } from './rule.ts';

export interface Played<Outcome> {
  readonly outcome: Outcome;
  readonly trace: Trace;
}

/** Runs a rule once, and records every call and face on the way. */
export function play<Input, Outcome>(
  rule: Rule<Input, Outcome>,
  input: Input,
  faces: Faces,
): Played<Outcome> {
  const steps: (Face | Trace)[] = [];
  const outcome = rule.run(input, {
    roll(sides) {
      const face = faces(sides);
      steps.push({ sides, face });
      return face;
    },
    apply(subRule, subInput) {
      const played = play(subRule, subInput, faces);
      steps.push(played.trace);
      return played.outcome;
    },
  });
  return { outcome, trace: { rule: rule.id, input, outcome, steps } };
}
