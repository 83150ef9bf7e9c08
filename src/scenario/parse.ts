import { z } from 'zod';
import { faultsOf } from './faults.ts';
import {
  LIMITS,
  SCENARIO_FORMAT,
  SCENARIO_VERSION,
  type Scenario,
  scenarioSchema,
} from './schema.ts';

/** A scenario that cannot be played. Its message names the cause. */
export class ScenarioError extends Error {}

const header = z.object({ format: z.literal(SCENARIO_FORMAT), version: z.unknown().optional() });

/** Checks plain data, and returns it as a scenario or throws a `ScenarioError`. */
export function parseScenario(data: unknown): Scenario {
  const version = header.safeParse(data).data;
  if (!version) throw new ScenarioError(`not a scenario: it lacks "format": "${SCENARIO_FORMAT}"`);
  if (typeof version.version === 'number' && version.version > SCENARIO_VERSION) {
    throw new ScenarioError(
      `version ${version.version} is newer than this game reads (${SCENARIO_VERSION})`,
    );
  }
  const parsed = scenarioSchema.safeParse(data);
  if (!parsed.success) {
    const [{ path, message } = { path: [], message: 'invalid' }] = parsed.error.issues;
    throw new ScenarioError(path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
  }
  const [fault] = faultsOf(parsed.data);
  if (fault) throw new ScenarioError(fault);
  return parsed.data;
}

/** Reads the bytes of a scenario file: JSON in UTF-8. */
export function readScenario(bytes: Uint8Array): Scenario {
  if (bytes.length > LIMITS.fileBytes)
    throw new ScenarioError('the file is over the limit of 16 MB');
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    const cause =
      error instanceof SyntaxError
        ? `not valid JSON: ${error.message}`
        : 'not UTF-8 text: save it as UTF-8';
    throw new ScenarioError(cause);
  }
  return parseScenario(data);
}
