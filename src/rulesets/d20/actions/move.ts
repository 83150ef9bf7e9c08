import { type Action, perSituation, type Situation } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import type { Motion } from '../../../battle/ruleset.ts';
import { afterRoute, routesOf, travel } from '../../../battle/travel.ts';
import { hasFooting, indexOf, onBoard } from '../../../grid/board.ts';
import { type Body, changeBody } from '../body.ts';
import { RISE_COST, RISES } from './posture.ts';

/** Thirty feet (H6). */
export const MOVE_POINTS = 5;

function costToRise({ soldier }: Situation<Body>): number {
  return soldier.sheet.prone ? RISE_COST : 0;
}

/** Walking, crawling along handholds and pushing off (H6, B16). A prone soldier rises first. */
export function move<Sheet extends Body>(motion: Motion): Action<Sheet> {
  const routes = perSituation((situation: Situation<Sheet>) =>
    routesOf(situation.view, situation.soldier, situation.turn.movePoints - costToRise(situation)),
  );
  return {
    id: 'move',
    name: 'Move',
    help: 'Spend move points before the action. In zero g, crawl along handholds, then push off.',
    rule: 'H6',
    purpose: 'move',
    aimedAt: 'square',
    barred(situation) {
      if (!hasFooting(situation.view.board, situation.soldier.at)) {
        return refuse('floating', 'He is floating: only recoil can move him.');
      }
      if (situation.turn.movePoints - costToRise(situation) >= 1) return null;
      return refuse('out-of-reach', 'He has no movement left.');
    },
    orders: (situation) => [...routes(situation).values()].map(({ to }) => ({ at: to })),
    plan(situation, { at }) {
      const { view, soldier, turn } = situation;
      const route = at && onBoard(view.board, at) && routes(situation).get(indexOf(view.board, at));
      if (!route) return refuse('out-of-reach', 'He cannot end his move there this turn.');
      const rising = costToRise(situation);
      const left = (spent: number): number => turn.movePoints - rising - spent;
      return {
        title: route.push ? 'Push off' : 'Move',
        after: afterRoute(motion, soldier, route),
        turn: { ...turn, movePoints: left(route.cost) },
        route,
        ...(rising > 0 && { remark: `Rising takes ${rising} of his move points.` }),
        perform(referee) {
          if (rising > 0) {
            changeBody(referee, soldier.id, { prone: false });
            referee.note(soldier.id, RISES);
          }
          referee.spend({ ...turn, movePoints: left(travel(referee, soldier.id, route)) });
        },
      };
    },
  };
}
