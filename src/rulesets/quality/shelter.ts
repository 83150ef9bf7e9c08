import { enemiesOf, type Field, isActive, occupantOf, type Soldier } from '../../battle/state.ts';
import { indexOf } from '../../grid/board.ts';
import { lineOfFire } from '../../grid/cover.ts';
import type { Square } from '../../grid/square.ts';
import { stepsFrom } from '../../grid/steps.ts';

/** Covered from, or out of sight of, every enemy that his side can see (Q19). */
export function isInCover(
  view: Field<unknown>,
  soldier: Soldier<unknown>,
  at = soldier.at,
): boolean {
  return enemiesOf(view, soldier.side)
    .filter(isActive)
    .every((enemy) => {
      const line = lineOfFire(view.board, enemy, { at, pinned: soldier.pinned });
      return !line || line.shelter !== null;
    });
}

/** The steps to the nearest free square that is in cover, or null when there is none. */
export function wayToCover(view: Field<unknown>, soldier: Soldier<unknown>): Square[] | null {
  const reached = new Set([indexOf(view.board, soldier.at)]);
  const ways: Square[][] = [[]];
  for (const way of ways) {
    const at = way.at(-1) ?? soldier.at;
    const isFree = way.length === 0 || !occupantOf(view, at);
    if (isFree && isInCover(view, soldier, at)) return way;
    for (const { to, index } of stepsFrom(view.board, at)) {
      if (reached.has(index)) continue;
      reached.add(index);
      ways.push([...way, to]);
    }
  }
  return null;
}
