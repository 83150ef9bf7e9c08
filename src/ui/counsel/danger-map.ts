import type { Suspicion, Threat } from '../../ai/explanation.ts';
import { otherSide, type Side } from '../../battle/state.ts';
import type { DangerMap, Grade } from '../../render/stage.ts';

/** The share of his fighting worth at which the second and third grades begin. */
export const GRADE_FLOORS = [0.15, 0.3] as const;

function gradeOf({ harm }: Threat): Grade {
  if (harm >= GRADE_FLOORS[1]) return 3;
  return harm >= GRADE_FLOORS[0] ? 2 : 1;
}

/** What the board shows of the threats to one of a side's soldiers. */
export function dangerMapOf(
  side: Side,
  whose: DangerMap['whose'],
  threats: readonly Threat[],
  suspicions: readonly Suspicion[] = [],
): DangerMap {
  const likeliest = suspicions.reduce((most, { chance }) => Math.max(most, chance), 0);
  return {
    enemy: otherSide(side),
    whose,
    squares: threats.map((threat) => ({
      at: threat.at,
      grade: gradeOf(threat),
      afterMoving: threat.afterMoving,
    })),
    suspects: suspicions.map(({ at, chance }) => ({ at, weight: Math.sqrt(chance / likeliest) })),
  };
}
