import type { Action, Plan, Situation } from '../../battle/action.ts';
import { type Refusal, refuse } from '../../battle/command.ts';
import type { Referee } from '../../battle/referee.ts';
import { amended, barredWhen, gated } from '../../battle/restrictions.ts';
import { afterAction } from '../../battle/spending.ts';
import type { Soldier, SoldierId, Turn } from '../../battle/state.ts';
import { callOf } from '../../dice/call.ts';
import { chanceThat, oddsOf } from '../../dice/odds.ts';
import { BROKEN, daresFireOn, moraleDrop, type Nerves } from './nerves.ts';
import { dieOf } from './rules/dice.ts';
import { OVERRIDE_NEEDS, override } from './rules/nerves.ts';

const SUPPRESSED: Refusal = refuse(
  'suppressed',
  'Suppressed: he can only move to cover, rally or communicate.',
);

/** Suppressed, and without a hero's right to try anyway (Q19, Q20). */
function isCowed({ pinned, character }: Soldier<unknown>): boolean {
  return pinned && !character.hero;
}

/** Whether a suppressed soldier acts all the same. Only a hero has the roll (Q20). */
export function overrides(referee: Referee, id: SoldierId): boolean {
  const { character } = referee.soldier(id);
  if (!character.hero) return false;
  const occasion = { soldier: id, purpose: 'tries to act while suppressed' };
  if (referee.roll(override, { quality: dieOf(character, 'combat') }, occasion) === 'acts') {
    return true;
  }
  referee.note(id, { cue: 'falter', label: 'Freezes', text: 'freezes', rule: 'Q20' });
  return false;
}

/** A plan that a suppressed hero must first pass his roll for. Failure leaves him `lost`. */
export function heroically<Sheet extends object>(plan: Plan<Sheet>, lost: Turn): Plan<Sheet> {
  const quality = dieOf(plan.after.character, 'combat');
  const gate = {
    text: `Suppressed hero: needs ${OVERRIDE_NEEDS}+ on d${quality}, or it is lost`,
    chance: chanceThat(oddsOf(override, { quality }), (outcome) => outcome === 'acts'),
    rule: 'Q20',
    call: callOf(override, { quality }),
  };
  return gated(plan, gate, (referee) => overrides(referee, plan.after.id), lost);
}

/** An action that suppression forbids (Q19), unless `exempt` says otherwise. */
export function unlessSuppressed<Sheet extends Nerves>(
  action: Action<Sheet>,
  exempt: (situation: Situation<Sheet>) => boolean = () => false,
): Action<Sheet> {
  return amended(
    barredWhen(action, (situation) =>
      isCowed(situation.soldier) && !exempt(situation) ? SUPPRESSED : null,
    ),
    (plan, situation) =>
      situation.soldier.pinned && !exempt(situation)
        ? heroically(plan, afterAction(situation.turn))
        : plan,
  );
}

/** An attack: forbidden by suppression, and by being Broken unless it answers fire (Q22). */
export function offensive<Sheet extends Nerves>(action: Action<Sheet>): Action<Sheet> {
  return unlessSuppressed(
    amended(action, (plan, { soldier }) => {
      if (moraleDrop(soldier.sheet) < BROKEN) return plan;
      if (plan.prospects?.some((prospect) => daresFireOn(soldier, prospect.soldier))) return plan;
      return refuse('morale', 'Broken: he attacks only those who have fired at him.');
    }),
  );
}
