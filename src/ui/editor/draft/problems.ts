import { isFighting, isVehicle, type Soldier } from '../../../battle/state.ts';
import { isChoking, needsAir } from '../../../battle/vacuum.ts';
import { quoted } from '../../../files/error.ts';
import {
  allSquares,
  type Board,
  canEnter,
  hasAir,
  onBoard,
  terrainAt,
  withConditions,
  withinArmsReach,
} from '../../../grid/board.ts';
import { distancesTo } from '../../../grid/distances.ts';
import { type Square, squaresAround } from '../../../grid/square.ts';
import { RULESETS } from '../../../rulesets/index.ts';
import { boardOf, objectivesOf, switchesOf } from '../../../scenario/deploy.ts';
import { faultsOf, type Problem } from '../../../scenario/faults.ts';
import { muster } from '../../../scenario/muster.ts';
import { examineScenario } from '../../../scenario/parse.ts';
import { rulesetsOffered, whyNotOffered } from '../../../scenario/rulesets.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import type { Draft } from './draft.ts';

export interface Verdict {
  /** Null while there is any problem. */
  readonly playable: Scenario | null;
  readonly problems: readonly Problem[];
  /** What is probably a mistake, but can be played. */
  readonly warnings: readonly Problem[];
}

/** The board as easy to cross as its switches can make it: with air let in, and gravity off. */
function atItsMostOpen(draft: Draft, board: Board): Board {
  return switchesOf(draft).reduce((open, { squares, change }) => {
    const easing = {
      ...(change.air && { air: true }),
      ...(change.gravity === false && { gravity: false }),
    };
    return withConditions(
      open,
      squares.filter((square) => onBoard(board, square)),
      easing,
    );
  }, board);
}

/** The board for one who will not step into vacuum (B20). Space under gravity bars only its own square. */
function withVacuumBarred(board: Board): Board {
  const terrain = allSquares(board).map((square) =>
    canEnter(board, square) && !hasAir(board, square) ? 'space' : terrainAt(board, square),
  );
  return { ...board, terrain, gravity: board.gravity.map(() => true) };
}

function besideAny(board: Board, squares: readonly Square[]): Square[] {
  return squares.flatMap((square) =>
    squaresAround(square, 1).filter((from) => withinArmsReach(board, from, square)),
  );
}

interface Goal {
  readonly name: string;
  readonly squares: readonly Square[];
}

function goalsOf(
  { id, side }: Soldier,
  pieces: readonly Soldier[],
  draft: Draft,
  board: Board,
): Goal[] {
  const objectives = objectivesOf(draft)
    .filter((each) => (each.kind === 'rescue' ? each.soldier === id : each.sides.includes(side)))
    .map(({ kind, label, squares }) => ({
      name: `the objective ${quoted(label)}`,
      squares: kind === 'console' ? besideAny(board, squares) : squares,
    }));
  const enemy = pieces.filter((other) => other.side !== side).map(({ at }) => at);
  return [...objectives, { name: 'the enemy', squares: enemy }].filter(({ squares }) =>
    squares.some((square) => onBoard(board, square)),
  );
}

function* warningsOf(draft: Draft): Generator<Problem> {
  const board = boardOf(draft);
  const open = atItsMostOpen(draft, board);
  const indoors = withVacuumBarred(open);
  const pieces = muster(draft, board, () => ({})).filter(({ at }) => canEnter(board, at));
  for (const soldier of pieces.filter((piece) => !isVehicle(piece))) {
    const { at, character } = soldier;
    const warning = (text: string): Problem => ({ text: `${character.name} ${text}`, at });
    const isUnsuited = isFighting(soldier) && needsAir(soldier);
    const isInVacuum = isUnsuited && isChoking(board, soldier);
    if (isInVacuum) yield warning('starts in vacuum with no suit');
    for (const { name, squares } of goalsOf(soldier, pieces, draft, board)) {
      const isCutOff = (on: Board): boolean => !Number.isFinite(distancesTo(on, squares)(at));
      if (isCutOff(open)) yield warning(`cannot reach ${name}`);
      else if (isUnsuited && !isInVacuum && isCutOff(indoors))
        yield warning(`cannot reach ${name} without a suit`);
    }
  }
}

export function verdictOn(draft: Draft): Verdict {
  const examined = examineScenario(draft);
  // A side with no soldiers stops the examination early, and should not hide the rest.
  const problems = [...examined.problems, ...(examined.scenario ? [] : faultsOf(draft))];
  if (rulesetsOffered(draft, RULESETS).length === 0)
    problems.push({ text: whyNotOffered(draft, undefined, RULESETS) });
  return {
    playable: problems.length === 0 ? examined.scenario : null,
    problems,
    warnings: [...warningsOf(draft)],
  };
}
