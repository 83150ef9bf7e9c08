import type { Board } from './board.ts';

/** Keeps one answer for each board. A board never changes, and most calls are about the last one. */
export function perBoard<Answer extends object>(
  work: (board: Board) => Answer,
): (board: Board) => Answer {
  const answers = new WeakMap<Board, Answer>();
  let last: { readonly board: Board; readonly answer: Answer } | undefined;
  return (board) => {
    if (last?.board === board) return last.answer;
    const answer = answers.get(board) ?? work(board);
    answers.set(board, answer);
    last = { board, answer };
    return answer;
  };
}
