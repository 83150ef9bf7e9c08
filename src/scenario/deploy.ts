import { NO_INTEL } from '../battle/intel.ts';
import type { Objective, Switch } from '../battle/mission.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { Battle, Side } from '../battle/state.ts';
import {
  allSquares,
  type Board,
  boardFromRows,
  type Conditions,
  canEnter,
  hasAir,
  hasGravity,
} from '../grid/board.ts';
import type { Square } from '../grid/square.ts';
import { contains, squaresIn } from './area.ts';
import type { Look } from './look.ts';
import { muster, soldiersNamed } from './muster.ts';
import type { Scenario } from './schema.ts';

/** A scenario's map. Of zones that overlap, the later wins (B5). */
export function boardOf(scenario: Scenario): Board {
  return boardFromRows(scenario.map, (square) => {
    const zones = scenario.zones.filter((zone) => contains(zone, square));
    const at = (name: keyof Conditions): boolean =>
      zones.findLast((zone) => zone[name] !== undefined)?.[name] ?? scenario[name];
    return { gravity: at('gravity'), air: at('air'), light: at('light') };
  });
}

export function lookOf({ setting, sky, stencils }: Scenario): Look {
  return { setting, sky, stencils };
}

/** Whether any square that a soldier can be on is without gravity, or may come to be. */
export function hasZeroG(scenario: Scenario): boolean {
  if (scenario.switches.some(({ gravity }) => gravity === false)) return true;
  const board = boardOf(scenario);
  return allSquares(board).some((square) => canEnter(board, square) && !hasGravity(board, square));
}

/** Whether any square that a soldier can be on is without air, or may come to be. */
export function hasVacuum(scenario: Scenario): boolean {
  if (scenario.switches.some(({ air }) => air === false)) return true;
  const board = boardOf(scenario);
  return allSquares(board).some((square) => canEnter(board, square) && !hasAir(board, square));
}

export function objectivesOf(scenario: Scenario): Objective[] {
  return scenario.objectives.map((objective): Objective => {
    if (objective.kind === 'survive') {
      const { side, ...rest } = objective;
      return { ...rest, sides: [side], place: '', squares: [] };
    }
    const { area, ...rest } = objective;
    const squares = squaresIn(area);
    if (rest.kind !== 'rescue') return { ...rest, sides: [...new Set(rest.sides)], squares };
    const [{ id, side } = { id: 0, side: 0 as const }] = soldiersNamed(scenario, rest.soldier);
    return { ...rest, soldier: id, sides: [side], needed: 1, squares };
  });
}

export function switchesOf({ switches, map }: Scenario): Switch[] {
  const whole = { x: 0, y: 0, width: map[0]?.length ?? 0, height: map.length };
  return switches.map(({ label, area = whole, round, console, ...change }) => ({
    label,
    squares: squaresIn(area),
    change,
    ...(round !== undefined && { round }),
    ...(console && { console }),
  }));
}

/** The state before the first round: everyone in place, and nobody yet seen. */
export function deploy(
  scenario: Scenario,
  ruleset: Ruleset,
  fog: boolean,
  options: readonly string[] = [],
): Battle {
  const board = boardOf(scenario);
  const soldiers = muster(scenario, board, (character) => ruleset.sheetFor(character, options));
  const objectives = objectivesOf(scenario);
  const { roundLimit, winnerAtLimit } = scenario;
  const squaresOf = (side: Side): Square[] => scenario.sides[side].soldiers.map(({ at }) => at);
  return {
    board,
    soldiers,
    fog,
    options,
    holding: [],
    switched: [],
    deployments: [squaresOf(0), squaresOf(1)],
    round: 0,
    lastStir: 0,
    order: [],
    turn: null,
    watches: [],
    result: null,
    mission: { objectives, switches: switchesOf(scenario), roundLimit, winnerAtLimit },
    intel: [NO_INTEL, NO_INTEL],
    progress: objectives.map(() => [0, 0]),
  };
}
