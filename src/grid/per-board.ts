import type { Board } from './board.ts';
import type { Square } from './square.ts';

/** The answer for a board that differed from this one only in the terrain of a square. */
interface Earlier<Answer> {
  readonly answer: Answer;
  readonly at: Square;
}

const origins = new WeakMap<Board, { readonly board: Board; readonly at: Square }>();

/** Notes that a board is another with one square's terrain changed. */
export function noteOrigin(changed: Board, board: Board, at: Square): void {
  origins.set(changed, { board, at });
}

/** Each door opened, or only thought of, makes a new board, and a match keeps them all. */
const BOARDS_IN_A_GENERATION = 6;

/**
 * Keeps one answer for each board in recent use. A board never changes, and most calls are about
 * the last one. `work` may save itself trouble by amending an earlier answer's copy.
 */
export function perBoard<Answer extends object>(
  work: (board: Board, earlier: Earlier<Answer> | undefined) => Answer,
): (board: Board) => Answer {
  let recent = new WeakMap<Board, Answer>();
  let older = new WeakMap<Board, Answer>();
  let count = 0;
  let lastBoard: Board | undefined;
  let lastAnswer: Answer;

  function earlierThan(board: Board): Earlier<Answer> | undefined {
    const origin = origins.get(board);
    const answer = origin && (recent.get(origin.board) ?? older.get(origin.board));
    return origin && answer && { answer, at: origin.at };
  }

  function answerFor(board: Board): Answer {
    const known = recent.get(board);
    if (known) return known;
    const answer = older.get(board) ?? work(board, earlierThan(board));
    if (++count > BOARDS_IN_A_GENERATION) [older, recent, count] = [recent, new WeakMap(), 1];
    recent.set(board, answer);
    return answer;
  }

  return (board) => {
    if (board !== lastBoard) {
      lastAnswer = answerFor(board);
      lastBoard = board;
    }
    return lastAnswer;
  };
}

/**
 * Keeps an answer for each square of a board. It must depend on nothing beyond that square's
 * neighbours, for it outlives changes further off.
 */
export function perSquare<Answer>(
  work: (board: Board, at: Square) => Answer,
): (board: Board, at: Square) => Answer {
  const answersOf = perBoard<(Answer | undefined)[]>(({ width, height }, earlier) => {
    if (!earlier) return new Array(width * height).fill(undefined);
    const answers = earlier.answer.slice();
    const { x, y } = earlier.at;
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      const start = row * width;
      answers.fill(undefined, start + Math.max(0, x - 1), start + Math.min(width, x + 2));
    }
    return answers;
  });
  return (board, at) => {
    const { x, y } = at;
    if (x < 0 || y < 0 || x >= board.width || y >= board.height) return work(board, at);
    const answers = answersOf(board);
    const index = y * board.width + x;
    answers[index] ??= work(board, at);
    return answers[index];
  };
}
