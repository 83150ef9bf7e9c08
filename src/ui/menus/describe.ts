import { PLAYERS } from '../../ai/index.ts';
import type { Player } from '../../ai/player.ts';
import type { Side } from '../../battle/state.ts';
import { allSquares, type Board, canEnter, hasGravity, terrainAt } from '../../grid/board.ts';
import { humanSides, type Seats, type Skirmish } from '../../match/skirmish.ts';
import { boardOf } from '../../scenario/deploy.ts';
import type { Scenario } from '../../scenario/schema.ts';

/** Whether a board has gravity where a soldier can stand, has none, or has some of each. */
export function describeWeight(board: Board): string {
  const weights = new Set(
    allSquares(board)
      .filter((at) => canEnter(board, at) && terrainAt(board, at) !== 'space')
      .map((at) => hasGravity(board, at)),
  );
  if (weights.size > 1) return 'mixed g';
  return weights.has(true) ? 'gravity' : 'zero g';
}

export function describeScenario(scenario: Scenario): string {
  const sizes = scenario.sides.map(({ soldiers }) => soldiers.length).join(' v ');
  return `${describeWeight(boardOf(scenario))} · ${sizes} · ${scenario.roundLimit} rounds`;
}

/** An AI, of a skirmish or of a game in space. */
export type Seatable = Pick<Player, 'id' | 'name' | 'description'> & {
  readonly yardstick?: boolean;
};

export function describeSeat(
  seats: Seats,
  side: Side,
  players: readonly Seatable[] = PLAYERS,
): string {
  const player = players.find(({ id }) => id === seats[side]);
  if (player) return `${player.name} AI`;
  return humanSides(seats).length === 1 ? 'You' : `Player ${side + 1}`;
}

/** The ruleset's name, with any optional rules. */
export function describeRules({ ruleset, options }: Skirmish): string {
  const chosen = ruleset.options.filter(({ id }) => options.includes(id));
  return [ruleset.name, ...chosen.map(({ name }) => name.toLowerCase())].join(', ');
}
