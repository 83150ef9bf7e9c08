import type { BattleEvent, EventOf } from './events.ts';
import { isSeenBy, isSighted, lookouts, looksOut, sees } from './seeing.ts';
import {
  type Battle,
  BOTH_SIDES,
  type Side,
  type Soldier,
  type SoldierId,
  soldierOf,
} from './state.ts';

type Spotting = EventOf<'lost' | 'spotted'>;

/** Whose seeing, or being seen, an event may alter: one soldier's, anyone's, or nobody's. */
function whoseSight(before: Battle, event: BattleEvent): SoldierId | 'anyone' | null {
  switch (event.type) {
    case 'moved':
    case 'statusChanged':
      return event.soldier;
    case 'turnBegan':
      return soldierOf(before, event.turn.soldier).flashed ? event.turn.soldier : null;
    case 'changed': {
      const { pinned, lit, flashed } = event.change;
      return (pinned ?? lit ?? flashed) === undefined ? null : event.soldier;
    }
    case 'terrainChanged':
    case 'roundBegan':
    case 'switched':
    case 'boarded':
    case 'disembarked':
      return 'anyone';
    default:
      return null;
  }
}

/**
 * Whether a side has an enemy in sight now. When one soldier alone has changed, every line that he
 * is no end of is as it was, and need not be traced.
 */
function sightTest(
  before: Battle,
  after: Battle,
  side: Side,
  altered: SoldierId | 'anyone',
): (enemy: Soldier<unknown>) => boolean {
  const { board } = after;
  const byAnyone = (enemy: Soldier<unknown>): boolean =>
    isSeenBy(board, lookouts(after, side), enemy);
  if (altered === 'anyone') return byAnyone;
  const [was, now] = [soldierOf(before, altered), soldierOf(after, altered)];
  const { seen } = before.intel[side];
  if (now.side !== side)
    return (enemy) => (enemy === now ? byAnyone(enemy) : seen.includes(enemy.id));
  return (enemy) => {
    if (looksOut(board, now) && sees(board, now, enemy)) return true;
    if (!seen.includes(enemy.id)) return false;
    return !(looksOut(board, was) && sees(board, was, enemy)) || byAnyone(enemy);
  };
}

/** Whom each side loses sight of, and whom it spots, as an event takes one state to the next (B9). */
export function spottings(before: Battle, event: BattleEvent, after: Battle): Spotting[] {
  const news: Spotting[] = [];
  const altered = whoseSight(before, event);
  if (altered === null) return news;
  for (const side of BOTH_SIDES) {
    const inSight = sightTest(before, after, side, altered);
    const { seen } = before.intel[side];
    for (const soldier of seen) {
      if (!isSighted(after, side, soldierOf(after, soldier), inSight))
        news.push({ type: 'lost', side, soldier });
    }
    for (const enemy of after.soldiers) {
      if (enemy.side === side || seen.includes(enemy.id)) continue;
      if (isSighted(after, side, enemy, inSight))
        news.push({ type: 'spotted', side, soldier: enemy.id });
    }
  }
  return news;
}
