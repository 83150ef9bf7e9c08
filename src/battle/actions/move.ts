import type { Action, Situation } from '../action.ts';
import { isRefusal, refuse } from '../command.ts';
import type { Change, Note } from '../events.ts';
import { strandedReason } from '../mobility.ts';
import { afterRoute, routing } from '../routing.ts';
import type { Motion } from '../ruleset.ts';
import type { Soldier, Turn } from '../state.ts';
import { travel } from '../travel.ts';

/** What he must do before he sets out, such as getting up. */
export interface Preliminary {
  readonly points: number;
  readonly remark: string;
  readonly change: Change;
  readonly note: Note;
}

export const NO_MOVEMENT = refuse('out-of-reach', 'He has no movement left.');

/** Walking, crawling along handholds and pushing off, out of the turn's move points (B3, B16). */
export function move<Sheet extends object>(
  motion: Motion,
  rule: string,
  preliminaryOf: (soldier: Soldier<Sheet>) => Preliminary | null = () => null,
): Action<Sheet> {
  const pointsOf = ({ soldier, turn }: Situation<Sheet>): number =>
    turn.movePoints - (preliminaryOf(soldier)?.points ?? 0);
  const { orders, routeTo } = routing(pointsOf);
  return {
    id: 'move',
    name: 'Move',
    help: 'Spend move points before the action. In zero g, crawl along handholds, then push off.',
    rule,
    purpose: 'move',
    aimedAt: 'square',
    barred: (situation) =>
      strandedReason(situation.view.board, situation.soldier) ??
      (pointsOf(situation) >= 1 ? null : NO_MOVEMENT),
    orders,
    plan(situation, { at }) {
      const { view, soldier, turn } = situation;
      const route = routeTo(situation, at);
      if (isRefusal(route)) return route;
      const first = preliminaryOf(soldier);
      const left = (spent: number): Turn => ({ ...turn, movePoints: pointsOf(situation) - spent });
      return {
        title: route.push ? 'Push off' : 'Move',
        after: afterRoute(motion, view.board, soldier, route),
        turn: left(route.cost),
        route,
        ...(first && { remark: first.remark }),
        perform(referee) {
          if (first) {
            referee.change(soldier.id, first.change);
            referee.note(soldier.id, first.note);
          }
          referee.spend(left(travel(referee, soldier.id, route)));
        },
      };
    },
  };
}
