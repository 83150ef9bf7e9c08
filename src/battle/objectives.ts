import { includes } from '../grid/square.ts';
import type { Referee } from './referee.ts';
import {
  type Battle,
  BOTH_SIDES,
  type Field,
  infantryOf,
  isLost,
  isVehicle,
  type Objective,
  otherSide,
  type Result,
  type Side,
} from './state.ts';

const ROUT_AT_SHARE_LOST = 3 / 4;

/** The side that alone has an unpinned soldier on foot on the squares, or null (A3). */
export function holderOf(field: Field<unknown>, objective: Objective): Side | null {
  const [first, second] = BOTH_SIDES.filter((side) =>
    infantryOf(field, side).some(({ at, pinned }) => !pinned && includes(objective.squares, at)),
  );
  return first !== undefined && second === undefined ? first : null;
}

export function addProgress(referee: Referee, objective: number, side: Side, gain: number): void {
  const { progress, mission } = referee.battle();
  const needed = mission.objectives[objective]?.needed ?? 0;
  const reached = Math.min(needed, (progress[objective]?.[side] ?? 0) + gain);
  referee.emit({ type: 'progressed', objective, side, progress: reached });
}

/** Credits a round to whoever holds each objective at its end. */
export function scoreRound(referee: Referee): void {
  for (const [index, objective] of referee.battle().mission.objectives.entries()) {
    const holder = objective.kind === 'hold' ? holderOf(referee.battle(), objective) : null;
    if (holder !== null && objective.sides.includes(holder)) addProgress(referee, index, holder, 1);
  }
}

/** How many a side of this size may lose before it routs (B22). */
export function lossesToRout(size: number): number {
  return Math.ceil(size * ROUT_AT_SHARE_LOST);
}

function hasRouted(battle: Battle<unknown>, side: Side): boolean {
  const squad = battle.soldiers.filter((soldier) => soldier.side === side && !isVehicle(soldier));
  return squad.filter(isLost).length >= lossesToRout(squad.length);
}

/** The result, if a rout or an objective has decided the battle (B22). */
export function verdict(battle: Battle<unknown>): Result | null {
  const [routed, alsoRouted] = BOTH_SIDES.filter((side) => hasRouted(battle, side));
  if (routed !== undefined) {
    return { winner: alsoRouted === undefined ? otherSide(routed) : null, reason: 'rout' };
  }
  const winner = BOTH_SIDES.find((side) =>
    battle.mission.objectives.some(
      ({ needed }, index) => (battle.progress[index]?.[side] ?? 0) >= needed,
    ),
  );
  return winner === undefined ? null : { winner, reason: 'objective' };
}

/** Who would win if the limit fell now: the leader on shared objectives, else the side named. */
export function winnerAtLimit({ mission, progress }: Pick<Battle, 'mission' | 'progress'>): Side {
  const lead = progress.reduce(
    (sum, [first, second], index) =>
      mission.objectives[index]?.sides.length === 2 ? sum + first - second : sum,
    0,
  );
  if (lead === 0) return mission.winnerAtLimit;
  return lead > 0 ? 0 : 1;
}
