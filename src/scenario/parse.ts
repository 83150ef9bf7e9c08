import { z } from 'zod';
import { FileError } from '../files/error.ts';
import { type Format, MOST_COMPLAINTS, readAs } from '../files/format.ts';
import type { Outline } from '../files/tidy.ts';
import { faultsOf, type Problem } from './faults.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario, scenarioSchema } from './schema.ts';

/** The format as a JSON Schema. */
export const SCENARIO_OUTLINE: Outline = {
  title: 'Third Law scenario',
  ...z.toJSONSchema(scenarioSchema, { io: 'input' }),
};

interface Examined {
  /** Null when the data is not well formed. With problems, it can be drawn but not played. */
  readonly scenario: Scenario | null;
  readonly problems: readonly Problem[];
}

const FORMAT: Format<Scenario> = {
  kind: 'scenario',
  id: SCENARIO_FORMAT,
  version: SCENARIO_VERSION,
  schema: scenarioSchema,
  outline: SCENARIO_OUTLINE,
};

/** Checks plain data as a scenario, and lists what is wrong with it. */
export function examineScenario(typed: unknown): Examined {
  const { value: scenario, complaints } = readAs(FORMAT, typed);
  if (!scenario) return { scenario, problems: complaints.map((text) => ({ text })) };
  const problems: Problem[] = [];
  for (const problem of faultsOf(scenario)) if (problems.push(problem) === MOST_COMPLAINTS) break;
  return { scenario, problems };
}

/** Returns plain data as a playable scenario, or throws a `FileError`. */
export function parseScenario(data: unknown): Scenario {
  const { scenario, problems } = examineScenario(data);
  if (scenario && problems.length === 0) return scenario;
  throw new FileError(problems[0]?.text);
}
