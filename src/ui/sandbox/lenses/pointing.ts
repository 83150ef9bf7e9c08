import { enemiesOf, isFighting, type Soldier, type SoldierId } from '../../../battle/state.ts';
import { onBoard } from '../../../grid/board.ts';
import { lineOfFire } from '../../../grid/cover.ts';
import { distance, type Square, same } from '../../../grid/square.ts';
import { restored } from '../table/edits.ts';
import { selectedSoldier, type Table } from '../table/table.ts';
import type { Lens, Reading, Remedy, Scene } from './lens.ts';

/** The enemy last pointed at, or else the nearest in his line of fire. */
export function markOf(table: Table, last: SoldierId | null): Soldier | undefined {
  const soldier = selectedSoldier(table);
  const enemies = enemiesOf(table.battle, soldier.side).toSorted(
    (a, b) => distance(a.at, soldier.at) - distance(b.at, soldier.at),
  );
  return (
    enemies.find(({ id }) => id === last) ??
    enemies.find((enemy) => lineOfFire(table.battle.board, soldier, enemy)) ??
    enemies[0]
  );
}

/** The square of the board that is pointed at, unless it is his own. */
export function squarePointed({ table, soldier, pointed }: Scene): Square | undefined {
  return pointed && onBoard(table.battle.board, pointed) && !same(pointed, soldier.at)
    ? pointed
    : undefined;
}

/** The square that he looks or aims at. */
export function aimOf(scene: Scene): Square | undefined {
  return squarePointed(scene) ?? scene.mark?.at;
}

export const RESTORE: Remedy = { name: 'Restore him', change: restored };

/** A reading that only makes sense for a soldier who is on his feet. */
export function whileFighting(read: Lens['read']): Lens['read'] {
  return (scene): Reading => {
    const { character, status } = scene.soldier;
    return isFighting(scene.soldier)
      ? read(scene)
      : { obstacle: `${character.name} is ${status}.`, remedy: RESTORE };
  };
}
