import type { Ruleset } from '../../battle/ruleset.ts';
import { isFighting, isVehicle, type Soldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { type Board, hasAir, hasGravity, isDark, onBoard, terrainAt } from '../../grid/board.ts';
import { includes, type Square } from '../../grid/square.ts';
import { type Cover, TERRAIN } from '../../grid/terrain.ts';
import { soldiersAt } from '../battle/preview.ts';
import { gripOf, surroundings } from '../hud/soldier-labels.ts';
import { sentences, withCommas } from './sentences.ts';

export function tellPlace({ x, y }: Square): string {
  return `column ${x}, row ${y}`;
}

export function tellCover(cover: Cover | null): string {
  return cover ? `${cover.extent} ${cover.soft ? 'soft' : 'hard'} cover` : 'no cover';
}

/** How he is: what his card shows, but for his dice. */
export function tellCondition(ruleset: Ruleset, view: View, soldier: Soldier): string {
  if (!isFighting(soldier)) return isVehicle(soldier) ? 'wreck' : soldier.status;
  const { badge, health, tags, arms, ammunition } = ruleset.summary(soldier);
  return withCommas([
    badge.text,
    health,
    ...[...tags, ...surroundings(view, soldier)].map(({ text }) => text),
    gripOf(view, soldier)?.text,
    arms,
    ammunition,
  ]);
}

function tellSoldier(ruleset: Ruleset, view: View, soldier: Soldier): string {
  const { name } = soldier.character;
  if (view.markers.includes(soldier)) return `${name}, enemy, was last seen here`;
  // Where both sides share one view, friend and foe are so to whoever has the turn.
  const ours = view.viewer ?? view.roster[view.active ?? -1]?.side;
  const allegiance = ours !== undefined && (soldier.side === ours ? 'friend' : 'enemy');
  return withCommas([name, allegiance, tellCondition(ruleset, view, soldier)]);
}

/** The briefing gives a map's conditions, so only those that vary over it are told. */
function tellConditions(board: Board, square: Square): (string | false)[] {
  const varies = (flags: readonly boolean[]): boolean =>
    flags.includes(true) && flags.includes(false);
  return [
    varies(board.gravity) && (hasGravity(board, square) ? 'gravity' : 'zero g'),
    varies(board.air) && !hasAir(board, square) && 'vacuum',
    varies(board.light) && isDark(board, square) && 'dark',
  ];
}

/** A square as one side knows it. Who is there comes first, since a moving cursor cuts it short. */
export function tellSquare(ruleset: Ruleset, view: View, square: Square): string {
  const { board, mission } = view;
  if (!onBoard(board, square)) return 'Off the map.';
  const terrain = terrainAt(board, square);
  const { cover } = TERRAIN[terrain];
  return sentences([
    ...soldiersAt(view, square).map((soldier) => tellSoldier(ruleset, view, soldier)),
    withCommas([
      terrain.replace('-', ' '),
      cover && tellCover(cover),
      ...tellConditions(board, square),
      tellPlace(square),
    ]),
    ...mission.objectives.map(
      ({ squares, place }) => includes(squares, square) && `Objective: ${place}`,
    ),
    ...view.watches.map(
      ({ squares, owner }) => includes(squares, square) && `Covered by ${view.roster[owner]?.name}`,
    ),
  ]);
}
