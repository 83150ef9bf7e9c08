import type { Soldier } from '../battle/state.ts';
import type { Board } from '../grid/board.ts';
import { rememberingByFacts } from '../memo/by-facts.ts';
import { perObject } from '../memo/per-object.ts';

const textOf = perObject((sheet: object) => JSON.stringify(sheet));

export type PerSoldier<Answer> = (board: Board, soldier: Soldier, work: () => Answer) => Answer;

/** Answers for one decision, by how and where a soldier would be. Many orders leave him alike. */
export function perSoldier<Answer>(): PerSoldier<Answer> {
  const answers = rememberingByFacts<Answer>();
  const boards: Board[] = [];
  return (board, soldier, work) => {
    if (!boards.includes(board)) boards.push(board);
    const { id, status, at, facing, velocity, pinned, lit, flashed, breached, crew } = soldier;
    const where = [boards.indexOf(board), at.x, at.y, facing.x, facing.y, velocity.x, velocity.y];
    const how = [id, status, pinned, lit, flashed, breached, crew.length, textOf(soldier.sheet)];
    return answers([...where, ...how], work);
  };
}
