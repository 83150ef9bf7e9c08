import type { Action, Plan, Situation } from '../../../../battle/action.ts';
import { changed } from '../../../../battle/apply.ts';
import { isRefusal, type Refusal, refuse } from '../../../../battle/command.ts';
import { strandedReason } from '../../../../battle/mobility.ts';
import { barredWhen } from '../../../../battle/restrictions.ts';
import { afterRoute, routing } from '../../../../battle/routing.ts';
import { afterAction, afterUsing, hasUsed } from '../../../../battle/spending.ts';
import { isVehicle, occupantOf, type Turn } from '../../../../battle/state.ts';
import { travel } from '../../../../battle/travel.ts';
import { callOf } from '../../../../dice/call.ts';
import { chanceThat, type Odds, oddsOf } from '../../../../dice/odds.ts';
import { percent } from '../../../../dice/percent.ts';
import { defineRule, type Rule } from '../../../../dice/rule.ts';
import { cutShort, pointsNeeded, type Route } from '../../../../grid/route.ts';
import type { Square } from '../../../../grid/square.ts';
import { EVADING_DIE } from '../../rules/fire.ts';
import { multipliedFace } from '../../rules/gear.ts';
import { changeSheet, QUALITY_MOTION, type QualitySheet, type Trooper } from '../sheet.ts';
import { EVADED, FIRED, fundsFor, HELD_FAST, keeping, pointsAtHand } from '../turn.ts';

function whyNotMove({ view, soldier, turn }: Situation<QualitySheet>): Refusal | null {
  if (pointsAtHand(turn) >= 1) return strandedReason(view.board, soldier);
  if (isVehicle(soldier)) return refuse('out-of-reach', 'It is fixed where it stands.');
  return HELD_FAST;
}

/** What any kind of move shares: where it can go with so many points, and why it cannot. */
function going(
  pointsOf: (turn: Turn) => number,
  planFor: (
    situation: Situation<QualitySheet>,
    route: Route,
  ) => Omit<Plan<QualitySheet>, 'after' | 'route'> & { readonly mover?: Trooper },
): Pick<Action<QualitySheet>, 'aimedAt' | 'barred' | 'orders' | 'plan'> {
  const { orders, routeTo } = routing<QualitySheet>(({ turn }) => pointsOf(turn));
  return {
    aimedAt: 'square',
    barred: whyNotMove,
    orders,
    plan(situation, { at }) {
      const route = routeTo(situation, at);
      if (isRefusal(route)) return route;
      const { mover = situation.soldier, ...plan } = planFor(situation, route);
      return {
        ...plan,
        route,
        after: afterRoute(QUALITY_MOTION, situation.view.board, mover, route),
      };
    },
  };
}

/** A plain move, which takes an action unless the last has points enough left (Q9). */
export const steadyMove: Action<QualitySheet> = {
  id: 'move',
  name: 'Move',
  help: 'One action buys a move. Points left over can be used until his next action.',
  rule: 'Q9',
  purpose: 'move',
  ...going(pointsAtHand, ({ soldier, turn }, route) => {
    const funds = fundsFor(turn, pointsNeeded(route));
    // A push-off takes the rest of whichever move pays for it (B16).
    const arrived = keeping(funds.turn, route.push ? 0 : funds.points - route.cost);
    return {
      title: route.push ? 'Push off' : 'Move',
      turn: arrived,
      remark:
        funds.turn === turn
          ? 'It is the rest of his last move, and takes no action.'
          : 'It takes an action.',
      perform(referee) {
        const spent = travel(referee, soldier.id, route);
        referee.spend(
          spent < route.cost ? keeping(funds.turn, funds.points - spent, true) : arrived,
        );
      },
    };
  }),
};

const MOVE_DIE = 6;

function movePoints(points: number): string {
  return points === 1 ? 'move point' : 'move points';
}

function defineStride(id: string, number: string, multiplier: number): Rule<null, number> {
  return defineRule({
    id,
    number,
    run: (_, dice) => dice.roll(MOVE_DIE) * multiplier,
    tell: (_, [face = 1], points) => `${multipliedFace(face, multiplier)} ${movePoints(points)}`,
  });
}

export const combatStride = defineStride('quality.combat-move', 'Q9', 2);
export const evadingStride = defineStride('quality.evade', 'Q10', 1);

interface Rush extends Pick<Action, 'id' | 'name' | 'help'> {
  readonly stride: Rule<null, number>;
  readonly purpose: string;
  readonly evades: boolean;
}

/** A move along a path chosen first, as far as a roll then takes him. */
function rolledMove({ stride, purpose, evades, ...named }: Rush): Action<QualitySheet> {
  const strides = (): Odds<number> => oddsOf(stride, null);
  return {
    ...named,
    rule: stride.number,
    purpose: 'dash',
    ...going(
      () => Math.max(...strides().map(({ outcome }) => outcome)),
      ({ view, soldier, turn }, route) => {
        const mover = evades ? changed(soldier, { sheet: { evading: true } }) : soldier;
        const paid = evades ? afterUsing(afterAction(turn), EVADED) : afterAction(turn);
        const isFree = (at: Square): boolean => (occupantOf(view, at) ?? soldier) === soldier;
        const cut = (points: number): Route | null => cutShort(view.board, route, points, isFree);
        const needed = pointsNeeded(route);
        return {
          title: named.name,
          mover,
          turn: paid,
          remark: `${percent(chanceThat(strides(), (points) => points >= needed))}% to go the whole way, which takes ${needed} ${movePoints(needed)}.`,
          call: callOf(stride, null),
          stops: () =>
            strides().map(({ outcome, chance }) => {
              const way = cut(outcome);
              return {
                chance,
                outcome: way ? afterRoute(QUALITY_MOTION, view.board, mover, way) : mover,
              };
            }),
          perform(referee) {
            if (evades) changeSheet(referee, soldier.id, { evading: true });
            const points = referee.roll(stride, null, { soldier: soldier.id, purpose });
            const way = cut(points);
            const spent = way ? travel(referee, soldier.id, way) : 0;
            referee.spend(way && spent < way.cost ? keeping(paid, points - spent, true) : paid);
          },
        };
      },
    ),
  };
}

export const combatMove = rolledMove({
  id: 'combat-move',
  name: 'Combat move',
  help: `Choose a path, then roll 2 × d${MOVE_DIE} for how far along it he gets.`,
  purpose: 'makes a combat move',
  stride: combatStride,
  evades: false,
});

export const evade = barredWhen(
  rolledMove({
    id: 'evade',
    name: 'Evade',
    help: `Move d${MOVE_DIE} along a path, with a d${EVADING_DIE} cover die until his next turn. He cannot fire this turn.`,
    purpose: 'evades',
    stride: evadingStride,
    evades: true,
  }),
  ({ turn }) =>
    hasUsed(turn, FIRED) ? refuse('spent', 'He has fired, and cannot evade this turn.') : null,
);
