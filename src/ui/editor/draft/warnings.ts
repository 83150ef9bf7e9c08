import { BOTH_SIDES, isFighting, isVehicle, type Soldier } from '../../../battle/state.ts';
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
import { boardOf, objectivesOf, switchesOf } from '../../../scenario/deploy.ts';
import type { Problem } from '../../../scenario/faults.ts';
import { muster } from '../../../scenario/muster.ts';
import type { Draft } from './draft.ts';

/** Somewhere that some soldiers need to be able to get to. */
interface Goal {
  readonly name: string;
  readonly squares: readonly Square[];
  readonly seekers: readonly Soldier[];
  /** It can cross vacuum to them, so they need no suits for its sake. */
  readonly comesToThem?: boolean;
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

function goalsOf(draft: Draft, board: Board, pieces: readonly Soldier[]): Goal[] {
  const soldiers = pieces.filter((piece) => !isVehicle(piece));
  const objectives = objectivesOf(draft).map((each) => ({
    name: `the objective ${quoted(each.label)}`,
    squares: each.kind === 'console' ? besideAny(board, each.squares) : each.squares,
    seekers: soldiers.filter(({ id, side }) =>
      each.kind === 'rescue' ? each.soldier === id : each.sides.includes(side),
    ),
  }));
  const enemies = BOTH_SIDES.map((own) => ({
    name: 'the enemy',
    squares: pieces.filter(({ side }) => side !== own).map(({ at }) => at),
    seekers: soldiers.filter(({ side }) => side === own),
    comesToThem: pieces.some((piece) => piece.side !== own && !needsAir(piece)),
  }));
  return [...objectives, ...enemies].filter(({ squares }) =>
    squares.some((square) => onBoard(board, square)),
  );
}

/** What is probably a mistake in where the soldiers start, though it can be played. */
export function* warningsOf(draft: Draft): Generator<Problem> {
  const board = boardOf(draft);
  const open = atItsMostOpen(draft, board);
  const indoors = withVacuumBarred(open);
  const pieces = muster(draft, board, () => ({})).filter(({ at }) => canEnter(board, at));
  const warning = ({ character, at }: Soldier, text: string): Problem => ({
    text: `${character.name} ${text}`,
    at,
  });
  for (const soldier of pieces.filter((piece) => isFighting(piece) && isChoking(board, piece)))
    yield warning(soldier, 'starts in vacuum with no suit');
  for (const { name, squares, seekers, comesToThem } of goalsOf(draft, board, pieces)) {
    const suited = distancesTo(open, squares);
    const unsuited = distancesTo(indoors, squares);
    for (const soldier of seekers) {
      const keepsToAir = isFighting(soldier) && needsAir(soldier) && !isChoking(board, soldier);
      if (!Number.isFinite(suited(soldier.at))) yield warning(soldier, `cannot reach ${name}`);
      else if (keepsToAir && !comesToThem && !Number.isFinite(unsuited(soldier.at)))
        yield warning(soldier, `cannot reach ${name} without a suit`);
    }
  }
}
