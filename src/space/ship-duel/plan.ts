import type { Refusal } from '../../battle/command.ts';
import type { FightCommand, FightPlan } from '../prompt.ts';
import { planFire } from './fire-plan.ts';
import { planHelm } from './helm-plan.ts';
import { fireOrderOf, helmOrderOf, sideToOrder } from './orders.ts';
import type { Duel } from './state.ts';

export function plan(duel: Duel, command: FightCommand): FightPlan | Refusal {
  const side = sideToOrder(duel);
  return duel.phase === 'helm'
    ? planHelm(duel, side, helmOrderOf(command))
    : planFire(duel, side, fireOrderOf(command));
}
