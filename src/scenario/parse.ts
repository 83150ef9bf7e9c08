import { z } from 'zod';
import { complaint } from '../files/complaint.ts';
import { FileError } from '../files/error.ts';
import { jsonOf, textOf } from '../files/text.ts';
import { isRecord, type Outline, tidy } from '../files/tidy.ts';
import { faultsOf, type Problem } from './faults.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario, scenarioSchema } from './schema.ts';

/** The format as a JSON Schema. */
export const SCENARIO_OUTLINE: Outline = {
  title: 'Third Law scenario',
  ...z.toJSONSchema(scenarioSchema, { io: 'input' }),
};

export interface Examined {
  /** Null when the data is not well formed. With problems, it can be drawn but not played. */
  readonly scenario: Scenario | null;
  readonly problems: readonly Problem[];
}

const MOST_PROBLEMS = 50;

function malformed(...texts: readonly string[]): Examined {
  return { scenario: null, problems: texts.map((text) => ({ text })) };
}

/** Checks plain data as a scenario, and lists what is wrong with it. */
export function examineScenario(typed: unknown): Examined {
  const data = tidy(typed, SCENARIO_OUTLINE);
  if (!isRecord(data) || data.format !== SCENARIO_FORMAT)
    return malformed(`not a scenario: it lacks "format": "${SCENARIO_FORMAT}"`);
  if (typeof data.version === 'number' && data.version > SCENARIO_VERSION)
    return malformed(`version ${data.version} is newer than this game reads (${SCENARIO_VERSION})`);
  const { data: scenario, error } = scenarioSchema.safeParse(data);
  if (error) {
    // A misspelt key also leaves one missing, and the misspelling is the cause.
    const isMisspelling = ({ code }: z.core.$ZodIssue): number =>
      Number(code === 'unrecognized_keys');
    const issues = error.issues.toSorted((a, b) => isMisspelling(b) - isMisspelling(a));
    return malformed(
      ...issues.slice(0, MOST_PROBLEMS).map((issue) => complaint(issue, data, SCENARIO_OUTLINE)),
    );
  }
  const problems: Problem[] = [];
  for (const problem of faultsOf(scenario)) if (problems.push(problem) === MOST_PROBLEMS) break;
  return { scenario, problems };
}

/** Returns plain data as a playable scenario, or throws a `FileError`. */
export function parseScenario(data: unknown): Scenario {
  const { scenario, problems } = examineScenario(data);
  if (scenario && problems.length === 0) return scenario;
  throw new FileError(problems[0]?.text);
}

/** Reads the bytes of a scenario file: JSON in UTF-8. */
export function readScenario(bytes: Uint8Array): Scenario {
  return parseScenario(jsonOf(textOf(bytes)));
}
