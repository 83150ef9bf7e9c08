import { forecasting } from '../battle/forecasts.ts';
import type { Soldier } from '../battle/state.ts';
import type { Board } from '../grid/board.ts';

const sheetTexts = new WeakMap<object, string>();

function textOf(sheet: object): string {
  const text = sheetTexts.get(sheet) ?? JSON.stringify(sheet);
  sheetTexts.set(sheet, text);
  return text;
}

export type PerSoldier<Answer> = (board: Board, soldier: Soldier, work: () => Answer) => Answer;

/** Answers for one decision, by how and where a soldier would be. Many orders leave him alike. */
export function perSoldier<Answer>(): PerSoldier<Answer> {
  const answers = forecasting<Answer>();
  const boards: Board[] = [];
  return (board, soldier, work) => {
    if (!boards.includes(board)) boards.push(board);
    const { id, status, at, facing, velocity, pinned, lit, flashed, breached, crew } = soldier;
    const where = [boards.indexOf(board), at.x, at.y, facing.x, facing.y, velocity.x, velocity.y];
    const how = [id, status, pinned, lit, flashed, breached, crew.length, textOf(soldier.sheet)];
    return answers([...where, ...how], work);
  };
}
