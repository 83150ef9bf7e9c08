import { z } from 'zod';
import { type Board, canEnter, isSolid, onBoard, terrainAt } from '../grid/board.ts';
import { same } from '../grid/square.ts';
import { terrainOfGlyph } from '../grid/terrain.ts';
import { boardOf, squaresIn } from './deploy.ts';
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

function* faultsOf(scenario: Scenario): Generator<string> {
  yield* mapFaults(scenario.map);
  const board = boardOf(scenario);
  yield* deploymentFaults(scenario, board);
  for (const [index, { kind, area }] of scenario.objectives.entries()) {
    const squares = squaresIn(area);
    const where = `objectives[${index}].area`;
    if (!squares.every((square) => onBoard(board, square))) yield `${where}: it runs off the map`;
    if (kind === 'hold' && !squares.some((square) => canEnter(board, square)))
      yield `${where}: nobody can stand in it`;
    if (kind === 'console' && !squares.every((square) => terrainAt(board, square) === 'console')) {
      yield `${where}: every square of it must be a console, "-"`;
    }
  }
}

function* mapFaults(rows: readonly string[]): Generator<string> {
  for (const [y, row] of rows.entries()) {
    const stray = [...row].find((glyph) => !terrainOfGlyph(glyph));
    if (stray)
      yield `map[${y}]: ${JSON.stringify(stray)} at x ${row.indexOf(stray)} is not a terrain glyph`;
    if (row.length !== rows[0]?.length)
      yield `map[${y}]: ${row.length} squares wide, but the first row is ${rows[0]?.length}`;
  }
}

function* deploymentFaults({ sides }: Scenario, board: Board): Generator<string> {
  const soldiers = sides.flatMap((side) => side.soldiers);
  if (soldiers.length > LIMITS.soldiers)
    yield `${soldiers.length} soldiers: the limit is ${LIMITS.soldiers}`;
  for (const [index, { name, at }] of soldiers.entries()) {
    const where = `${name} starts at ${at.x},${at.y}`;
    if (!onBoard(board, at)) yield `${where}, which is off the map`;
    if (!canEnter(board, at) || isSolid(board, at))
      yield `${where}, which is ${terrainAt(board, at)}`;
    const other = soldiers.slice(0, index).find((each) => same(each.at, at));
    if (other) yield `${where}, and so does ${other.name}`;
  }
}
