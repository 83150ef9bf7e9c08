import type { Plan, Situation } from '../../battle/action.ts';
import { type Choice, offeredActions, ordersOf } from '../../battle/check.ts';
import { isActive, isFighting, type Soldier } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import { pendingSwitches } from '../../battle/switches.ts';
import { meanOf } from '../../dice/odds.ts';
import { includes, type Square } from '../../grid/square.ts';
import { attempt, choicesFor } from '../choices.ts';
import { squaresBeside } from '../posts.ts';
import { leading } from '../ranking.ts';
import { positionWorth, promiseOf, tollOf } from './position.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS } from './weights.ts';

/** How many squares of each kind get their every action weighed: safe ones, and bold ones. */
const SHORTLIST = 3;

export function chanceOf({ gates = [] }: Plan): number {
  return gates.reduce((chance, gate) => chance * gate.chance, 1);
}

/** A move, and what it is worth to end the turn with it. */
export interface Glance {
  readonly choice: Choice;
  readonly safe: number;
}

function glanceAt(reading: Reading, situation: Situation, choice: Choice): Glance {
  const { plan } = choice;
  const worthOf = (soldier: Soldier): number => positionWorth(reading, situation.view, soldier);
  const there = plan.stops ? meanOf(plan.stops(), worthOf) : worthOf(plan.after);
  return {
    choice,
    safe: there - tollOf(reading, situation, plan) - (1 - chanceOf(plan)) * WEIGHTS.relief,
  };
}

/** Rolled moves reach too many squares to weigh, so only those toward the goal or to safety are. */
export function dashes(
  reading: Reading,
  situation: Situation,
  havens: readonly Square[],
): Choice[] {
  const { ruleset, errand } = reading;
  return offeredActions(ruleset, situation)
    .filter((action) => action.purpose === 'dash' && !action.barred?.(situation))
    .flatMap((action) => {
      const squares = ordersOf(action, situation).flatMap(({ at }) => at ?? []);
      return [...leading(squares, 2, errand.worthOf), ...havens].flatMap((at) =>
        attempt(ruleset, situation, action, { at }),
      );
    });
}

/** Every plain move and a few rolled ones, each at a glance. */
export function glances(reading: Reading, situation: Situation): Glance[] {
  const moves = choicesFor(reading.ruleset, situation, 'move').map((choice) =>
    glanceAt(reading, situation, choice),
  );
  const havens = leading(moves, 2, ({ safe }) => safe).map(({ choice }) => choice.plan.after.at);
  return [
    ...moves,
    ...dashes(reading, situation, havens).map((choice) => glanceAt(reading, situation, choice)),
  ];
}

/** The squares beside which there is something to do: tend, board, work or pick up. */
export function chores({ ruleset }: Reading, { view, soldier }: Situation): Square[][] {
  const friends = view.soldiers.filter(
    ({ side, id }) => side === soldier.side && id !== soldier.id,
  );
  const needsHelp = (friend: Soldier): boolean =>
    friend.status === 'down' ||
    (isFighting(friend) && (friend.breached || summaryOf(ruleset, friend).wound === 'mortal'));
  return [
    friends.filter(needsHelp),
    friends.filter((friend) => isFighting(friend) && !isActive(friend)),
    pendingSwitches(view).flatMap((each) => each.console ?? []),
    summaryOf(ruleset, soldier).dropped ?? [],
  ].map((things) => things.flatMap(({ at }) => squaresBeside(view.board, at)));
}

/** The few moves that deserve a full look. */
export function shortlist(reading: Reading, situation: Situation): Glance[] {
  const { view, soldier } = situation;
  const all = glances(reading, situation);
  const sure = all.filter(({ choice }) => !choice.plan.stops);
  const safest = (some: readonly Glance[], count: number): Glance[] =>
    leading(some, count, ({ safe }) => safe);
  const boldness = ({ choice, safe }: Glance): number =>
    safe + (soldier.pinned ? 0 : promiseOf(reading, view, choice.plan.after));
  return [
    ...new Set([
      ...safest(sure, SHORTLIST),
      ...leading(sure, SHORTLIST, boldness),
      ...[reading.errand.posts, ...chores(reading, situation)].flatMap((squares) =>
        safest(
          sure.filter(({ choice }) => includes(squares, choice.plan.after.at)),
          1,
        ),
      ),
      ...safest(
        all.filter(({ choice }) => choice.plan.stops),
        1,
      ),
    ]),
  ];
}
