import type { Action, Purpose, Situation } from '../battle/action.ts';
import { type Choice, check, choicesOf, offeredActions } from '../battle/check.ts';
import { isRefusal, type Order } from '../battle/command.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { Objective } from '../battle/state.ts';
import { type Board, canEnter, withinArmsReach } from '../grid/board.ts';
import { type Square, squaresAround } from '../grid/square.ts';

export function choicesFor(
  ruleset: Ruleset,
  situation: Situation,
  ...purposes: readonly Purpose[]
): Choice[] {
  const choices: Choice[] = [];
  for (const action of ruleset.actions) {
    if (purposes.includes(action.purpose)) choices.push(...choicesOf(action, situation));
  }
  return choices;
}

/** The choice that one order comes to, or none if it is refused. */
export function attempt(
  ruleset: Ruleset,
  situation: Situation,
  action: Action,
  order: Order,
): Choice[] {
  const command = { action: action.id, ...order };
  const plan = check(ruleset, situation, command);
  return isRefusal(plan) ? [] : [{ action, command, plan }];
}

/** The item that scores highest. Of equals, the first. */
export function bestOf<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const own = score(item);
    if (own > highest) [best, highest] = [item, own];
  }
  return best;
}

/** The few items that score highest, best first. */
export function leading<Item>(
  items: readonly Item[],
  count: number,
  merit: (item: Item) => number,
): Item[] {
  return items
    .map((item) => ({ item, own: merit(item) }))
    .sort((a, b) => b.own - a.own)
    .slice(0, count)
    .map(({ item }) => item);
}

/** The share of his gun's ways of firing that are loaded and in working order. */
export function readiness(ruleset: Ruleset, situation: Situation): number {
  const ways = offeredActions(ruleset, situation).filter(
    ({ purpose }) => purpose === 'shot' || purpose === 'cone',
  );
  const loaded = ways.filter(
    (action) => !['no-ammunition', 'jammed'].includes(action.barred?.(situation)?.refused ?? ''),
  );
  return ways.length === 0 ? 0 : loaded.length / ways.length;
}

/** The squares from which a hand reaches one. */
export function squaresBeside(board: Board, square: Square): Square[] {
  return squaresAround(square, 1).filter((at) => withinArmsReach(board, at, square));
}

/** The squares from which an objective is held or worked. */
export function postsOf(board: Board, { kind, squares }: Objective): Square[] {
  const posts =
    kind === 'console' ? squares.flatMap((console) => squaresBeside(board, console)) : squares;
  return posts.filter((at) => canEnter(board, at));
}
