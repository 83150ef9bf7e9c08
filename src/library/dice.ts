import { explain } from '../dice/explain.ts';
import { scriptedFaces, seededFaces } from '../dice/generator.ts';
import { ruleNamed, seedOrRandom } from './choices.ts';
import { guarded } from './guard.ts';
import { InputError } from './input-error.ts';
import { publicStep } from './telling.ts';
import type { Chance, Inputs, Odds, Roll } from './types.ts';

/** The exact odds of a rule. */
export function odds(rule: string, inputs: Inputs = {}): Odds {
  return guarded(() => ruleNamed(rule).odds(Object.entries(inputs)));
}

/** Rolls a rule once, and explains each step. With no seed and no dice, it rolls at random. */
export function roll(rule: string, inputs: Inputs = {}, { seed, dice }: Chance = {}): Roll {
  if (dice && seed !== undefined) throw new InputError('give a seed or dice, not both');
  return guarded(() => {
    const script = dice && scriptedFaces(dice);
    const faces = script ?? seededFaces(seedOrRandom(seed));
    const { outcome, trace } = ruleNamed(rule).roll(Object.entries(inputs), faces);
    return { outcome, steps: explain(trace).map(publicStep), unused: script?.unused() ?? [] };
  });
}
