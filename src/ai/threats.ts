import { relocated } from '../battle/flight.ts';
import type { Effect } from '../battle/prospect.ts';
import { routesOf } from '../battle/routing.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { revised, type Soldier } from '../battle/state.ts';
import { knownEnemies, type View } from '../battle/view.ts';
import { allSquares, type Board, canEnter, indexOf } from '../grid/board.ts';
import { lineOfFire } from '../grid/cover.ts';
import { perBoard } from '../grid/per-board.ts';
import { fieldOfView, type Viewpoint, vantagesOf } from '../grid/sight.ts';
import { distance, type Square } from '../grid/square.ts';
import type { Threat } from './explanation.ts';
import { weightOf } from './normal/weights.ts';

/** The squares that a soldier could move to and still fire. One who is pinned must rally instead. */
export function firingRange(ruleset: Ruleset, view: View, soldier: Soldier): Square[] {
  if (soldier.pinned) return [];
  const routes = routesOf(view, soldier, ruleset.freshTurn(soldier).movePoints);
  return Array.from(routes.values(), ({ to }) => to);
}

/** Of some squares, the nearest that flanks a target, or else the nearest with a line to him. */
export function bestFiringSquare(
  board: Board,
  squares: readonly Square[],
  target: Viewpoint,
): Square | undefined {
  let best: Square | undefined;
  let flanks = false;
  let nearest = Number.POSITIVE_INFINITY;
  for (const at of squares) {
    const range = distance(at, target.at);
    if (range === 0 || (flanks && range >= nearest)) continue;
    const line = lineOfFire(board, { at, pinned: false }, target);
    if (!line) continue;
    const isFlank = line.shelter === null;
    if (isFlank || (!flanks && range < nearest)) [best, flanks, nearest] = [at, isFlank, range];
  }
  return best;
}

/** Darkness is no shelter from a gun, since one shot or flashlight ends it. */
const litUp = perBoard((board): Board => ({ ...board, light: board.light.map(() => true) }));

/** A move has to gain this much over a shot from where he stands, to be worth showing. */
const WORTH_MOVING = 1.25;

function threatsFrom(ruleset: Ruleset, view: View, enemy: Soldier, soldier: Soldier): Threat[] {
  const { board } = view;
  const range = firingRange(ruleset, view, enemy);
  const lookers = [enemy.at, ...range].map((at) => ({ at, pinned: false }));
  const inSight = fieldOfView(litUp(board), lookers);
  return allSquares(board).flatMap((at): Threat[] => {
    if (!canEnter(board, at) || distance(at, enemy.at) === 0) return [];
    const him = relocated(ruleset, soldier, at);
    if (!vantagesOf(board, him).some((vantage) => inSight[indexOf(board, vantage.at)])) return [];
    const from = (square: Square): Effect =>
      ruleset.threat(view, revised(enemy, { at: square, pinned: false }), him);
    const direct = from(enemy.at);
    const stand = bestFiringSquare(board, range, him);
    const moved = stand ? from(stand) : direct;
    const afterMoving = weightOf(moved) > WORTH_MOVING * weightOf(direct);
    const { harm, pin } = afterMoving ? moved : direct;
    return harm > 0 || pin > 0 ? [{ at, harm, pin, by: enemy.id, afterMoving }] : [];
  });
}

/** The worst that the enemies whom a view knows of could do to a soldier, on each square. */
export function threatsTo(ruleset: Ruleset, view: View, soldier: Soldier): Threat[] {
  const worst = new Map<number, Threat>();
  for (const enemy of knownEnemies(view, soldier.side)) {
    for (const threat of threatsFrom(ruleset, view, enemy, soldier)) {
      const index = indexOf(view.board, threat.at);
      const known = worst.get(index);
      if (!known || weightOf(threat) > weightOf(known)) worst.set(index, threat);
    }
  }
  return [...worst.values()];
}
