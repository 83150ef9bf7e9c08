import { quoted } from '../../../files/error.ts';
import { RULESETS } from '../../../rulesets/index.ts';
import { faultsOf, type Problem } from '../../../scenario/faults.ts';
import { examineScenario } from '../../../scenario/parse.ts';
import { rulesetsOffered, whyNotOffered } from '../../../scenario/rulesets.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import type { Draft } from './draft.ts';
import { warningsOf } from './warnings.ts';

export interface Verdict {
  /** Null while there is any problem. */
  readonly playable: Scenario | null;
  readonly problems: readonly Problem[];
  /** What is probably a mistake, but can be played. */
  readonly warnings: readonly Problem[];
}

/** The one way in which a draft can be malformed. It stops an examination, and should not hide the rest. */
function emptySides({ sides }: Draft): Problem[] {
  return sides
    .filter(({ soldiers }) => soldiers.length === 0)
    .map(({ name }) => ({ text: `the side ${quoted(name)} has no soldiers` }));
}

export function verdictOn(draft: Draft): Verdict {
  const { scenario, problems: found } = examineScenario(draft);
  const offered = rulesetsOffered(draft, RULESETS);
  const barred = RULESETS.filter(
    (each) => draft.rulesets.includes(each.id) && !offered.includes(each),
  );
  const problems = [
    ...(scenario ? found : [...emptySides(draft), ...faultsOf(draft)]),
    ...(offered.length > 0
      ? []
      : [{ text: `the scenario ${whyNotOffered(draft, undefined, RULESETS)}` }]),
  ];
  const names = barred.map(({ name }) => name).join(', ');
  const unplayed =
    offered.length > 0 && barred.length > 0 ? [{ text: `vehicles rule out ${names}` }] : [];
  return {
    playable: problems.length === 0 ? scenario : null,
    problems,
    warnings: [...warningsOf(draft), ...unplayed],
  };
}
