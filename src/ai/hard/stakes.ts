import type { Situation } from '../../battle/action.ts';
import type { Objective } from '../../battle/mission.ts';
import { lossesToRout } from '../../battle/objectives.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { infantryOf, isLost, otherSide, type Side } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import { findKnown } from '../../battle/view.ts';
import { includes, type Square } from '../../grid/square.ts';
import { clamp } from '../../numbers/range.ts';
import type { Errand } from '../normal/errand.ts';
import { quietRounds, squeezeOn } from '../normal/urgency.ts';
import { postsOf } from '../posts.ts';

/** How one side stands. */
interface Standing {
  /** It can win by the objective. */
  readonly competes: boolean;
  /** Its share of the progress that wins, and the steps still to go. */
  readonly share: number;
  readonly toGo: number;
  /** Its unpinned soldiers on the objective's posts, but for the one to play. */
  readonly onPost: number;
  /** 1 when one more loss would rout it, and less the more it can bear. */
  readonly brittleness: number;
}

/** How the battle stands, which is the same whatever he does with his turn. */
export interface Stakes {
  readonly objective: Objective | null;
  readonly posts: readonly Square[];
  readonly ours: Standing;
  readonly theirs: Standing;
  /** His side's strength over the enemy's, from -1 to 1. */
  readonly lead: number;
  readonly squeeze: number;
  readonly quiet: number;
}

const LONGEST_QUIET = 5;

export function stakesOf(ruleset: Ruleset, situation: Situation, errand: Errand): Stakes {
  const { view, soldier } = situation;
  const objective = typeof errand.aim === 'string' ? null : errand.aim;
  const posts = objective ? postsOf(view.board, objective) : [];
  const squad = (side: Side): typeof view.roster =>
    view.roster.filter((each) => each.side === side);
  const standing = (side: Side): Standing => {
    const done =
      (objective && view.progress[view.mission.objectives.indexOf(objective)]?.[side]) ?? 0;
    const competes = objective?.sides.includes(side) ?? false;
    const bearable = lossesToRout(squad(side).length) - squad(side).filter(isLost).length;
    return {
      competes,
      share: objective ? done / objective.needed : 0,
      toGo: objective && competes ? objective.needed - done : Number.POSITIVE_INFINITY,
      onPost: infantryOf(view, side).filter(
        ({ id, at, pinned }) => id !== soldier.id && !pinned && includes(posts, at),
      ).length,
      brittleness: 1 / Math.max(1, bearable) ** 2,
    };
  };
  const strength = (side: Side): number =>
    squad(side)
      .filter(({ status }) => status === 'fighting')
      .reduce((sum, { id }) => {
        const known = findKnown(view, id);
        return sum + (known ? summaryOf(ruleset, known).strength : 1);
      }, 0);
  const [own, enemy] = [strength(soldier.side), strength(otherSide(soldier.side))];
  return {
    objective,
    posts,
    ours: standing(soldier.side),
    theirs: standing(otherSide(soldier.side)),
    lead: clamp((2 * (own - enemy)) / (own + enemy || 1), -1, 1),
    squeeze: squeezeOn(situation, errand.far(soldier.at)),
    quiet: Math.min(quietRounds(view), LONGEST_QUIET) / LONGEST_QUIET,
  };
}
