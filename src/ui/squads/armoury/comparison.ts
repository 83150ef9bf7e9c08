import type { Ruleset } from '../../../battle/ruleset.ts';
import type { Character } from '../../../roster/character.ts';
import {
  blowTrial,
  type FireTrial,
  fireTrials,
  hitTrial,
  type Trial,
} from '../../../squad/trial.ts';
import type { Deal } from './offers.ts';

/** One way to attack, or to be hit, before and after a purchase. It may be new, or lost. */
export interface Pair {
  readonly before: Trial | undefined;
  readonly after: Trial | undefined;
}

interface Comparison {
  readonly firing: readonly Pair[];
  readonly striking: readonly Pair[];
  readonly underFire: readonly Pair[];
}

function differs({ before, after }: Pair): boolean {
  return JSON.stringify(before?.prospect.outcomes) !== JSON.stringify(after?.prospect.outcomes);
}

/** Pairs like with like: an action, whatever its options, of the gun itself or of its underbarrel. */
function paired(before: readonly FireTrial[], after: readonly FireTrial[]): Pair[] {
  const keyed = (trials: readonly FireTrial[]): Map<string, FireTrial> =>
    new Map(
      trials.map((each) => [`${each.gun === trials[0]?.gun} ${each.mode.split(',')[0]}`, each]),
    );
  const [old, next] = [keyed(before), keyed(after)];
  const keys = new Set([...next.keys(), ...old.keys()]);
  return [...keys].map((key) => ({ before: old.get(key), after: next.get(key) }));
}

function trialsAt(soldier: Character, ruleset: Ruleset, place: number | null): FireTrial[] {
  return fireTrials(soldier, ruleset).filter((trial) => trial.place === place);
}

/** The odds that a deal would change. One that names no guns is tried on the gun in his hands. */
export function comparison(
  soldier: Character,
  { change, guns }: Deal,
  ruleset: Ruleset,
): Comparison {
  const after = { ...soldier, ...change };
  const [was, is] = guns ?? ('grenades' in change ? [null, null] : [0, 0]);
  return {
    firing: paired(trialsAt(soldier, ruleset, was), trialsAt(after, ruleset, is)).filter(differs),
    striking: [{ before: blowTrial(soldier, ruleset), after: blowTrial(after, ruleset) }].filter(
      differs,
    ),
    underFire: [{ before: hitTrial(soldier, ruleset), after: hitTrial(after, ruleset) }].filter(
      differs,
    ),
  };
}

/** The mean harm of his best attack with one gun. */
export function bestHarm(soldier: Character, ruleset: Ruleset): number {
  return Math.max(0, ...trialsAt(soldier, ruleset, 0).map(({ effect }) => effect.harm));
}
