import type { Action, Plan, Situation } from '../../battle/action.ts';
import { ordersOf } from '../../battle/check.ts';
import { isRefusal, type Refusal, refuse } from '../../battle/command.ts';
import type { Referee } from '../../battle/referee.ts';
import { amended, gated } from '../../battle/restrictions.ts';
import type { SoldierId, Turn } from '../../battle/state.ts';
import { knownEnemies } from '../../battle/view.ts';
import { callOf } from '../../dice/call.ts';
import { chanceThat, oddsOf } from '../../dice/odds.ts';
import { hasFooting } from '../../grid/board.ts';
import { distance, includes, type Square } from '../../grid/square.ts';
import { perObject } from '../../memo/per-object.ts';
import {
  BROKEN,
  changeNerves,
  moraleDrop,
  moraleLabel,
  type Nerves,
  resolveOf,
  SHAKEN,
} from './nerves.ts';
import { heroically } from './restraint.ts';
import { advanceCheck, resolveTarget } from './rules/nerves.ts';
import { isInCover, wayToCover } from './shelter.ts';

export const ADVANCE_THREAT = 2;

/** A move as suppression and morale limit it (Q19, Q20, Q22). `lost` is a hero's turn if he freezes. */
export function waryMove<Sheet extends Nerves>(
  move: Action<Sheet>,
  lost: (turn: Turn) => Turn,
): Action<Sheet> {
  const headsForCover = perObject((situation: Situation<Sheet>) => {
    const { view, soldier } = situation;
    const isCover = (at: Square): boolean => isInCover(view, soldier, at);
    if (ordersOf(move, situation).some(({ at }) => at && isCover(at))) return isCover;
    const way = wayToCover(view, soldier) ?? [];
    const goal = way.at(-1) ?? soldier.at;
    return (at: Square) => includes(way, at) || distance(at, goal) < distance(soldier.at, goal);
  });
  return {
    ...move,
    plan(situation, order) {
      const plan = move.plan(situation, order);
      const { soldier, turn } = situation;
      if (isRefusal(plan)) return plan;
      if (!soldier.pinned) return underMorale(situation, plan);
      if (headsForCover(situation)(plan.after.at)) return plan;
      if (!soldier.character.hero) {
        return refuse('suppressed', 'Suppressed: he can only move to cover, or toward it.');
      }
      const bold = underMorale(situation, plan);
      return isRefusal(bold) ? bold : heroically(bold, lost(turn));
    },
  };
}

/** Propelling is a move as far as morale goes, except as a suppressed floater's way to cover (Q19, Q22). */
export function waryPropel<Sheet extends Nerves>(propel: Action<Sheet>): Action<Sheet> {
  return amended(propel, (plan, situation) =>
    situation.soldier.pinned && isFloating(situation) ? plan : underMorale(situation, plan),
  );
}

export function isFloating({ view, soldier }: Situation<unknown>): boolean {
  return !hasFooting(view.board, soldier.at);
}

/** Each turn brings a new roll to leave cover (Q22). */
export function forgetAdvance(referee: Referee<Nerves>, id: SoldierId): void {
  if (referee.soldier(id).sheet.advance !== 'untested')
    changeNerves(referee, id, { advance: 'untested' });
}

/** A plan that takes him to another square, as being Shaken or Broken limits it (Q22). */
function underMorale<Sheet extends Nerves>(
  { view, soldier, turn }: Situation<Sheet>,
  plan: Plan<Sheet>,
): Plan<Sheet> | Refusal {
  const drop = moraleDrop(soldier.sheet);
  const to = plan.after.at;
  const isNearer = ({ at }: { at: Square }): boolean => distance(to, at) < distance(soldier.at, at);
  if (drop === BROKEN && knownEnemies(view, soldier.side).some(isNearer)) {
    return refuse('morale', 'Broken: he will not move nearer a known enemy.');
  }
  const { advance } = soldier.sheet;
  if (drop < SHAKEN || advance === 'pass' || isInCover(view, soldier, to)) return plan;
  if (advance === 'fail') {
    return refuse('morale', 'His nerve has failed this turn: he ends in cover, or stays.');
  }
  const input = resolveOf(soldier, ADVANCE_THREAT);
  const gate = {
    text: `${moraleLabel(soldier.sheet).text}: d${input.quality} must beat ${resolveTarget(input)} to end out of cover`,
    chance: chanceThat(oddsOf(advanceCheck, input), (outcome) => outcome === 'pass'),
    rule: 'Q22',
    call: callOf(advanceCheck, input),
  };
  const dares = (referee: Referee): boolean => {
    const occasion = { soldier: soldier.id, purpose: 'tries to leave cover' };
    const outcome = referee.roll(advanceCheck, input, occasion);
    changeNerves(referee, soldier.id, { advance: outcome });
    if (outcome === 'pass') return true;
    const text = 'will not move into the open this turn';
    referee.note(soldier.id, { cue: 'falter', label: 'Hesitates', text, rule: 'Q22' });
    return false;
  };
  return gated(plan, gate, dares, { ...turn });
}
