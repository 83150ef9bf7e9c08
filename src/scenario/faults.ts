import { isFighting } from '../battle/state.ts';
import { type Board, canEnter, isSolid, onBoard, terrainAt } from '../grid/board.ts';
import { same } from '../grid/square.ts';
import { terrainOfGlyph } from '../grid/terrain.ts';
import { capacityOf, fittingFaults, loadOf } from '../roster/load.ts';
import { CHASSIS } from '../roster/vehicles.ts';
import { boardOf, squaresIn, switchesOf } from './deploy.ts';
import { muster } from './muster.ts';
import { LIMITS, type Scenario } from './schema.ts';

/** What makes a well-formed scenario unplayable, each with its place and its cause. */
export function* faultsOf(scenario: Scenario): Generator<string> {
  yield* mapFaults(scenario.map);
  const board = boardOf(scenario);
  yield* deploymentFaults(scenario, board);
  yield* gearFaults(scenario);
  yield* switchFaults(scenario, board);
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

function* deploymentFaults(scenario: Scenario, board: Board): Generator<string> {
  const pieces = muster(scenario, board, () => ({}));
  if (pieces.length > LIMITS.soldiers)
    yield `${pieces.length} soldiers: the limit is ${LIMITS.soldiers}`;
  for (const piece of pieces) {
    const { id, at, side, crew, character } = piece;
    const where = `${character.name} starts at ${at.x},${at.y}`;
    if (!onBoard(board, at)) yield `${where}, which is off the map`;
    if (!canEnter(board, at) || isSolid(board, at))
      yield `${where}, which is ${terrainAt(board, at)}`;
    const clash = pieces.find(
      (other) =>
        other !== piece &&
        same(other.at, at) &&
        (other.side !== side || (other.id < id && isFighting(other))),
    );
    if (clash && isFighting(piece)) yield `${where}, and so does ${clash.character.name}`;
    const seats = character.vehicle ? CHASSIS[character.vehicle.kind].seats : 0;
    if (crew.length > seats) yield `${where} with ${crew.length} aboard, but seats ${seats}`;
  }
}

function* gearFaults({ sides, version }: Scenario): Generator<string> {
  for (const soldier of sides.flatMap(({ soldiers }) => soldiers)) {
    for (const weapon of soldier.weapons) {
      for (const fault of fittingFaults(weapon)) yield `${soldier.name}: ${fault}`;
    }
    const { slots } = loadOf(soldier);
    // Version 1 set no limit on slots, and its files must still open.
    if (version > 1 && slots > capacityOf(soldier)) {
      yield `${soldier.name} carries ${slots} slots of gear, and has room for ${capacityOf(soldier)}`;
    }
  }
}

function* switchFaults(scenario: Scenario, board: Board): Generator<string> {
  for (const [index, { squares, change, round, console }] of switchesOf(scenario).entries()) {
    const where = `switches[${index}]`;
    if (Object.keys(change).length === 0) yield `${where}: it sets none of gravity, air and light`;
    if (round === undefined && !console) yield `${where}: it needs a round or a console`;
    if (!squares.every((square) => onBoard(board, square)))
      yield `${where}.area: it runs off the map`;
    if (console && terrainAt(board, console.at) !== 'console')
      yield `${where}.console.at: it must be a console, "-"`;
  }
}
