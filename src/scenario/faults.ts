import { maximumDamage } from '../battle/damage.ts';
import { isFighting } from '../battle/state.ts';
import { quoted } from '../files/error.ts';
import { unknownWord } from '../files/words.ts';
import { type Board, canEnter, canStandOn, onBoard, terrainAt } from '../grid/board.ts';
import { type Square, same } from '../grid/square.ts';
import { terrainOfGlyph } from '../grid/terrain.ts';
import { fittingFaults, slotFault } from '../roster/load.ts';
import { CHASSIS } from '../roster/vehicles.ts';
import { squaresIn } from './area.ts';
import { boardOf, switchesOf } from './deploy.ts';
import { muster, soldiersNamed } from './muster.ts';
import { LIMITS, type Scenario } from './schema.ts';

/** Something wrong with a scenario: its place and cause in words, and its square if it has one. */
export interface Problem {
  readonly text: string;
  readonly at?: Square;
}

/** What makes a well-formed scenario unplayable. */
export function* faultsOf(scenario: Scenario): Generator<Problem> {
  const ofMap = [...mapFaults(scenario.map)];
  yield* ofMap;
  if (ofMap.length > 0) return;
  const board = boardOf(scenario);
  yield* deploymentFaults(scenario, board);
  yield* gearFaults(scenario);
  yield* switchFaults(scenario, board);
  for (const [index, objective] of scenario.objectives.entries()) {
    const at = 'area' in objective && { at: { x: objective.area.x, y: objective.area.y } };
    for (const cause of objectiveFaults(scenario, board, objective))
      yield { text: `objective ${index + 1} ${quoted(objective.label)}: ${cause}`, ...at };
  }
}

function* mapFaults(rows: readonly string[]): Generator<Problem> {
  for (const [y, row] of rows.entries()) {
    const stray = [...row].find((glyph) => !terrainOfGlyph(glyph));
    const where = `map row ${y + 1}`;
    if (stray) {
      const x = row.indexOf(stray);
      yield {
        text: `${where}: ${quoted(stray)} at ${x},${y} is not a terrain glyph`,
        at: { x, y },
      };
    }
    if (row.length !== rows[0]?.length)
      yield {
        text: `${where}: ${row.length} squares wide, but the first row is ${rows[0]?.length}`,
      };
  }
}

function* deploymentFaults(scenario: Scenario, board: Board): Generator<Problem> {
  const pieces = muster(scenario, board, () => ({}));
  if (pieces.length > LIMITS.soldiers)
    yield { text: `${pieces.length} soldiers: the limit is ${LIMITS.soldiers}` };
  for (const piece of pieces) {
    const { id, at, side, crew, character } = piece;
    const fault = (rest: string): Problem => ({
      text: `${character.name} starts at ${at.x},${at.y}${rest}`,
      at,
    });
    if (!onBoard(board, at)) yield fault(', which is off the map');
    else if (!canStandOn(board, at)) yield fault(`, which is ${terrainAt(board, at)}`);
    const clash = pieces.find(
      (other) =>
        other !== piece &&
        same(other.at, at) &&
        (other.side !== side || (other.id < id && isFighting(other))),
    );
    if (clash && isFighting(piece)) yield fault(`, and so does ${clash.character.name}`);
    const seats = character.vehicle ? CHASSIS[character.vehicle.kind].seats : 0;
    if (crew.length > seats) yield fault(` with ${crew.length} aboard, but seats ${seats}`);
  }
}

function* gearFaults({ sides, version }: Scenario): Generator<Problem> {
  for (const soldier of sides.flatMap(({ soldiers }) => soldiers)) {
    const { name, at } = soldier;
    for (const weapon of soldier.weapons) {
      for (const fault of fittingFaults(weapon)) yield { text: `${name}: ${fault}`, at };
    }
    const most = maximumDamage(soldier) - 1;
    if ((soldier.damage ?? 0) > most)
      yield {
        text: `${name} has ${soldier.damage} damage, and can fight with ${most} at most`,
        at,
      };
    const overload = slotFault(soldier);
    // Version 1 set no limit on slots, and its files must still open.
    if (version > 1 && overload) yield { text: `${name} ${overload}`, at };
  }
}

function* switchFaults(scenario: Scenario, board: Board): Generator<Problem> {
  for (const [index, { label, squares, change, round, console }] of switchesOf(
    scenario,
  ).entries()) {
    const fault = (cause: string): Problem => ({
      text: `switch ${index + 1} ${quoted(label)}: ${cause}`,
      at: console?.at ?? squares[0],
    });
    if (Object.keys(change).length === 0) yield fault('it sets none of gravity, air and light');
    if (round === undefined && !console) yield fault('it needs a round or a console');
    if (!squares.every((square) => onBoard(board, square)))
      yield fault('its area runs off the map');
    if (console && terrainAt(board, console.at) !== 'console')
      yield fault(`the square ${console.at.x},${console.at.y} must be a console, "-"`);
  }
}

function* objectiveFaults(
  scenario: Scenario,
  board: Board,
  objective: Scenario['objectives'][number],
): Generator<string> {
  if (objective.kind === 'survive') {
    if (objective.needed > scenario.roundLimit)
      yield `it lasts ${objective.needed} rounds, but the round limit is ${scenario.roundLimit}`;
    return;
  }
  const squares = squaresIn(objective.area);
  if (!squares.every((square) => onBoard(board, square))) yield 'its area runs off the map';
  else if (objective.kind === 'console') {
    if (!squares.every((square) => terrainAt(board, square) === 'console'))
      yield 'every square of its area must be a console, "-"';
  } else if (!squares.some((square) => canEnter(board, square)))
    yield 'nobody can stand in its area';
  if (objective.kind === 'exit') {
    for (const { name, soldiers } of objective.sides.map((side) => scenario.sides[side])) {
      if (soldiers.length < objective.needed)
        yield `${objective.needed} must get out, but ${name} has ${soldiers.length}`;
    }
  }
  if (objective.kind === 'rescue') {
    const { length } = soldiersNamed(scenario, objective.soldier);
    const names = scenario.sides.flatMap(({ soldiers }) => soldiers.map(({ name }) => name));
    if (length === 0) yield unknownWord('soldier', objective.soldier, names);
    if (length > 1) yield `${length} soldiers are called ${quoted(objective.soldier)}`;
  }
}
