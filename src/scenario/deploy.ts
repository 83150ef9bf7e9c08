import type { Ruleset } from '../battle/ruleset.ts';
import {
  type Battle,
  BOTH_SIDES,
  type Objective,
  type Side,
  type Soldier,
} from '../battle/state.ts';
import { allSquares, type Board, boardFromRows, canEnter, hasGravity } from '../grid/board.ts';
import { minus, plus, type Square, STILL, same } from '../grid/square.ts';
import type { Look } from './look.ts';
import type { Area, Scenario } from './schema.ts';

export function squaresIn(area: Area): Square[] {
  return allSquares(area).map((square) => plus(square, area));
}

function isWithin({ x, y }: Square, area: Area): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** A scenario's map. Of zones that overlap, the later wins (B5). */
export function boardOf({ map, zones, gravity }: Scenario): Board {
  return boardFromRows(
    map,
    (square) => zones.findLast((zone) => isWithin(square, zone))?.gravity ?? gravity,
  );
}

export function lookOf({ setting, stencils }: Scenario): Look {
  return { setting, stencils };
}

/** Whether any square that a soldier can be on is without gravity. */
export function hasZeroG(scenario: Scenario): boolean {
  const board = boardOf(scenario);
  return allSquares(board).some((square) => canEnter(board, square) && !hasGravity(board, square));
}

function objectivesOf({ objectives }: Scenario): Objective[] {
  return objectives.map(({ area, sides, ...rest }) => ({
    ...rest,
    sides: [...new Set(sides)],
    squares: squaresIn(area),
  }));
}

/** The state before the first round: everyone in place, and nobody yet seen. */
export function deploy(scenario: Scenario, ruleset: Ruleset, fog: boolean): Battle {
  const board = boardOf(scenario);
  const centre = { x: Math.floor(board.width / 2), y: Math.floor(board.height / 2) };
  const soldiers = BOTH_SIDES.flatMap((side) =>
    scenario.sides[side].soldiers.map((each) => ({ ...each, side })),
  ).map(
    ({ at, side, ...character }, id): Soldier => ({
      id,
      side,
      character,
      at,
      status: 'fighting',
      velocity: STILL,
      moved: false,
      pinned: false,
      facing: same(at, centre) ? { x: 1, y: 0 } : minus(centre, at),
      sheet: ruleset.sheetFor(character),
    }),
  );
  const objectives = objectivesOf(scenario);
  const { roundLimit, winnerAtLimit } = scenario;
  const squaresOf = (side: Side): Square[] => scenario.sides[side].soldiers.map(({ at }) => at);
  const blind = { seen: [], markers: [] };
  return {
    board,
    soldiers,
    fog,
    deployments: [squaresOf(0), squaresOf(1)],
    round: 0,
    lastStir: 0,
    order: [],
    turn: null,
    watches: [],
    result: null,
    mission: { objectives, roundLimit, winnerAtLimit },
    intel: [blind, blind],
    progress: objectives.map(() => [0, 0]),
  };
}
