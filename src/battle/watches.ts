import type { Change } from './events.ts';
import type { Referee } from './referee.ts';
import { type Battle, isFighting, type SoldierId, type Watch } from './state.ts';

export function watchOf(battle: Battle<unknown>, owner: SoldierId): Watch | undefined {
  return battle.watches.find((watch) => watch.owner === owner);
}

export function endWatch(referee: Referee, owner: SoldierId): void {
  if (watchOf(referee.battle(), owner)) referee.emit({ type: 'watchEnded', owner });
}

/** Lets every enemy watch answer a soldier, oldest first. True when any opened fire. */
export function provoke(referee: Referee, id: SoldierId): boolean {
  let fired = false;
  for (const { owner } of referee.battle().watches) {
    // An earlier shot may have ended this watch, or the soldier.
    const watch = watchOf(referee.battle(), owner);
    const soldier = referee.soldier(id);
    if (!watch || !isFighting(soldier) || referee.soldier(owner).side === soldier.side) continue;
    if (referee.ruleset.react?.(referee, watch, id)) fired = true;
  }
  return fired;
}

/** How an attacker shows himself, in a ruleset where that matters. */
export interface Exposure<Sheet> {
  readonly change: Change;
  /** Lets enemy watches answer first. False when that has cost him the attack. */
  comesUp(referee: Referee<Sheet>, id: SoldierId): boolean;
}
