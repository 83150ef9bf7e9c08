import type { Situation } from '../../battle/action.ts';
import { winnerAtLimit } from '../../battle/objectives.ts';
import type { View } from '../../battle/view.ts';
import { WEIGHTS } from './weights.ts';

/** From 1 upward: it grows while nothing happens, and as a battle that would be lost runs out. */
export function urgencyOf(situation: Situation, pointsToGo: number): number {
  return (
    1 +
    WEIGHTS.impatience * quietRounds(situation.view) +
    WEIGHTS.deadline * squeezeOn(situation, pointsToGo)
  );
}

export function quietRounds({ round, lastStir }: View): number {
  return Math.max(0, round - lastStir - 1);
}

/** From 0 to 1: how nearly a battle that his side would lose at the limit has run out. */
export function squeezeOn({ view, soldier }: Situation, pointsToGo: number): number {
  const siege = view.mission.objectives.find(({ kind }) => kind === 'survive');
  const isBehind = (siege?.sides[0] ?? winnerAtLimit(view)) !== soldier.side;
  const roundsLeft = (siege?.needed ?? view.mission.roundLimit) - view.round + 1;
  return isBehind ? Math.min(1, (pointsToGo / 4 + 3) / roundsLeft) ** 2 : 0;
}
