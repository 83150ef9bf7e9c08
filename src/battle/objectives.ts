import { includes } from '../grid/square.ts';
import { takeOut } from './fate.ts';
import type { Mission, Objective } from './mission.ts';
import type { Referee } from './referee.ts';
import {
  type Battle,
  BOTH_SIDES,
  type Field,
  infantryOf,
  isFighting,
  isLost,
  isVehicle,
  otherSide,
  type Result,
  type Side,
  type Soldier,
  type SoldierId,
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

/** The exit, if any, by which a soldier would leave if his turn ended as he is (A22). */
export function exitFor({ objectives }: Mission, soldier: Soldier<unknown>): Objective | undefined {
  return objectives.find(
    (objective) => isWayOutFor(objective, soldier) && includes(objective.squares, soldier.at),
  );
}

export function isWayOutFor(objective: Objective, soldier: Soldier<unknown>): boolean {
  if (objective.kind === 'rescue') return objective.soldier === soldier.id;
  return objective.kind === 'exit' && objective.sides.includes(soldier.side) && !isVehicle(soldier);
}

export function leaveByExit(referee: Referee, id: SoldierId): void {
  const { mission } = referee.battle();
  const soldier = referee.soldier(id);
  const exit = isFighting(soldier) && exitFor(mission, soldier);
  if (!exit) return;
  takeOut(referee, id, { status: 'escaped', text: 'gets out', rule: 'A22' });
  addProgress(referee, mission.objectives.indexOf(exit), soldier.side, 1);
}

/** Credits a round to whoever holds each objective at its end, or has only to last. */
export function scoreRound(referee: Referee): void {
  for (const [index, objective] of referee.battle().mission.objectives.entries()) {
    if (objective.kind === 'survive')
      for (const side of objective.sides) addProgress(referee, index, side, 1);
    const holder = objective.kind === 'hold' ? holderOf(referee.battle(), objective) : null;
    if (holder !== null && objective.sides.includes(holder)) addProgress(referee, index, holder, 1);
  }
}

/** How many a side of this size may lose before it routs (B22). */
export function lossesToRout(size: number): number {
  return Math.ceil(size * ROUT_AT_SHARE_LOST);
}

function hasRouted(battle: Battle<unknown>, side: Side): boolean {
  let [size, lost, escaped] = [0, 0, 0];
  for (const soldier of battle.soldiers) {
    if (soldier.side !== side || isVehicle(soldier)) continue;
    size++;
    if (isLost(soldier)) lost++;
    if (soldier.status === 'escaped') escaped++;
  }
  return lost >= lossesToRout(size) || lost + escaped === size;
}

/** The rescue that has failed, because whoever was to be brought out is lost (A22). */
export function failedRescue(
  { objectives }: Mission,
  roster: readonly Pick<Soldier, 'id' | 'status'>[],
): Objective | undefined {
  return objectives.find(
    (objective) =>
      objective.kind === 'rescue' &&
      roster.some((each) => each.id === objective.soldier && isLost(each)),
  );
}

/** The result, if a rout or an objective has decided the battle (B22). */
export function verdict(battle: Battle<unknown>): Result | null {
  const [winner, alsoDone] = BOTH_SIDES.filter((side) =>
    battle.mission.objectives.some(
      ({ needed }, index) => (battle.progress[index]?.[side] ?? 0) >= needed,
    ),
  );
  // The last of a side to get out wins by it, though he leaves nobody behind to fight.
  const hasLeft = (side: Side): boolean =>
    side === winner &&
    battle.soldiers.some((each) => each.side === side && each.status === 'escaped');
  const [routed, alsoRouted] = BOTH_SIDES.filter(
    (side) => hasRouted(battle, side) && !hasLeft(side),
  );
  if (routed !== undefined) {
    return { winner: alsoRouted === undefined ? otherSide(routed) : null, reason: 'rout' };
  }
  if (winner !== undefined)
    return { winner: alsoDone === undefined ? winner : null, reason: 'objective' };
  const [bereft] = failedRescue(battle.mission, battle.soldiers)?.sides ?? [];
  return bereft === undefined ? null : { winner: otherSide(bereft), reason: 'objective' };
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
