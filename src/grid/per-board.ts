import type { Board } from './board.ts';
import type { Square } from './square.ts';

/** The answer for a board that differed from this one only in the terrain of a square. */
export interface Earlier<Answer> {
  readonly answer: Answer;
  readonly at: Square;
}

const origins = new WeakMap<Board, { readonly board: Board; readonly at: Square }>();

/** Notes that a board is another with one square's terrain changed. */
export function noteOrigin(changed: Board, board: Board, at: Square): void {
  origins.set(changed, { board, at });
}

/** Each door opened, or only thought of, makes a new board, and a match keeps them all. */
const BOARDS_IN_A_GENERATION = 16;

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
 * A list for each board, with a place for each square's answer, to be filled in when first needed.
 * An answer must depend on nothing beyond its square's neighbours, for it outlives other changes.
 */
export function perSquare<Answer>(): (board: Board) => (Answer | undefined)[] {
  return perBoard<(Answer | undefined)[]>(({ width, height }, earlier) => {
    if (!earlier) return new Array(width * height).fill(undefined);
    const answers = earlier.answer.slice();
    const { x, y } = earlier.at;
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      answers.fill(
        undefined,
        row * width + Math.max(0, x - 1),
        row * width + Math.min(width, x + 2),
      );
    }
    return answers;
  });
}
