import type { Action, Plan, Situation } from '../../battle/action.ts';
import { check, choicesOf, offeredActions } from '../../battle/check.ts';
import { type Command, isRefusal, type Order, type Refusal } from '../../battle/command.ts';
import { expected, type Prospect } from '../../battle/prospect.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isFighting, isPresent, type Soldier } from '../../battle/state.ts';
import { findKnown, rosterEntry, type View } from '../../battle/view.ts';
import { type Square, same } from '../../grid/square.ts';
import { keyOf } from '../../match/command-key.ts';
import { sumOf } from '../../numbers/sum.ts';
import { oncePerAction, oncePerKey } from './once.ts';

/** What the player is about to order, and what the rules say of it. */
export interface Preview {
  readonly action: Action;
  readonly command: Command;
  readonly answer: Plan | Refusal;
  /** The rest of a march that this turn's move begins. */
  readonly onward?: readonly Square[];
}

export function planOf(preview: Preview | null): Plan | null {
  return preview && !isRefusal(preview.answer) ? preview.answer : null;
}

/** Whoever is known to be on a square, or was last seen there: the living before the fallen. */
export function soldiersAt(view: View, square: Square): Soldier[] {
  const there = view.soldiers.filter((soldier) => isPresent(soldier) && same(soldier.at, square));
  return [
    ...there.filter(isFighting),
    ...view.markers.filter(({ at }) => same(at, square)),
    ...there.filter((soldier) => !isFighting(soldier)),
  ];
}

/** The order that pointing at a square gives an action, or null when nothing there suits it. */
export function orderAt(action: Action, situation: Situation, square: Square): Order | null {
  if (action.aimedAt === 'self') return {};
  if (action.aimedAt === 'square') return { at: action.aimFor?.(situation, square) ?? square };
  const isFriend = ({ side }: Soldier): boolean => side === situation.soldier.side;
  const suited = soldiersAt(situation.view, square).filter(
    (each) => isFriend(each) === (action.aimedAt === 'friend'),
  );
  const offered = action.orders?.(situation) ?? [];
  const target = suited.find(({ id }) => offered.some((order) => order.target === id)) ?? suited[0];
  return target ? { target: target.id } : null;
}

/** The square that an order is aimed at. */
export function aimOf({ view }: Situation, { at, target }: Order): Square | undefined {
  return at ?? findKnown(view, target)?.at;
}

export const choicesNow = oncePerAction(choicesOf);

const previews = oncePerKey<Preview>();
export function previewOf(
  ruleset: Ruleset,
  situation: Situation,
  action: Action,
  order: Order,
): Preview {
  const command = { action: action.id, ...order };
  return previews(situation, keyOf(command), () => ({
    action,
    command,
    answer: check(ruleset, situation, command),
  }));
}

/** The chance that a prospect hurts its soldier. */
export function chanceOfHarm({ outcomes }: Prospect): number {
  return sumOf(outcomes, ({ harm, chance }) => (harm > 0 ? chance : 0));
}

/** An action's targets, the most promising first. */
export const targetsOf = oncePerAction((action, situation): readonly Order[] => {
  const promise = ({ prospects = [] }: Plan): number =>
    sumOf(prospects, ({ soldier, outcomes }) => {
      const { harm, pin } = expected(outcomes);
      const isFriend = rosterEntry(situation.view, soldier).side === situation.soldier.side;
      return (isFriend ? -1 : 1) * (harm + pin / 10);
    });
  return choicesNow(action, situation)
    .filter(({ command }) => !command.options)
    .sort((a, b) => promise(b.plan) - promise(a.plan))
    .map(({ command: { action: _, ...order } }) => order);
});

/** The action that pointing at an enemy means, when none has been picked. */
export function usualAttack(ruleset: Ruleset, situation: Situation): Action | undefined {
  const attacks = offeredActions(ruleset, situation).filter(
    ({ purpose }) => purpose === 'shot' || purpose === 'melee',
  );
  return attacks.find((action) => !action.barred?.(situation)) ?? attacks[0];
}

/** A plan's prospects as they are listed. Of those in a blast or a cone, the most endangered is first. */
export function listedProspects({ prospects = [], blast, watch }: Plan): readonly Prospect[] {
  return blast || watch
    ? prospects.toSorted((a, b) => chanceOfHarm(b) - chanceOfHarm(a))
    : prospects;
}
