import type { Situation } from '../../battle/action.ts';
import { type Choice, suppose } from '../../battle/check.ts';
import { discernedEnemies } from '../../battle/marks.ts';
import { findSoldier, isFighting, isOver, type Soldier } from '../../battle/state.ts';
import { knownEnemies } from '../../battle/view.ts';
import { fieldOfView, vantageOn } from '../../grid/sight.ts';
import { choicesFor } from '../choices.ts';
import { bestOf } from '../ranking.ts';
import { actsAfter } from '../turn-order.ts';
import { dangerTo, prefersCoasting } from './position.ts';
import type { Reading } from './reading.ts';
import { WEIGHTS } from './weights.ts';

/** The dark squares that a flashlight must show, to be worth giving him away. */
const WORTH_LIGHTING = 6;

type Habit = (reading: Reading, situation: Situation, last: Choice) => Choice | undefined;

/** Whether to grab or to coast must be settled before his action ends the turn. */
const setGrab: Habit = (reading, situation, { plan }) =>
  choicesFor(reading.ruleset, situation, 'standing-order').find(
    ({ action }) =>
      action.engaged?.(situation) === prefersCoasting(reading, situation.view, plan.after),
  );

/** The way of meeting attacks that leaves him in least danger. Of equals, the one that risks nothing. */
const setGuard: Habit = (reading, situation, { plan }) => {
  const { view, soldier } = situation;
  const danger = (him: Soldier): number => {
    const there = { ...him, at: plan.after.at };
    return reading.danger?.(view, there) ?? dangerTo(reading, view, there);
  };
  const guards = choicesFor(reading.ruleset, situation, 'guard').reverse();
  const best = isFighting(plan.after) && bestOf(guards, (guard) => -danger(guard.plan.after));
  return best && danger(best.plan.after) < danger(soldier) - WEIGHTS.effort ? best : undefined;
};

/** He lights up to search when he has nothing to shoot, and douses it once it shows him nobody. */
const setLight: Habit = ({ ruleset }, situation, { plan }) => {
  const { view, soldier } = situation;
  const [toggle] = choicesFor(ruleset, situation, 'light');
  if (!toggle) return undefined;
  const { board } = view;
  if (soldier.lit) {
    const doused = suppose(situation, toggle.plan).view;
    const isNeeded =
      discernedEnemies(doused, soldier.side).length < discernedEnemies(view, soldier.side).length;
    return isNeeded ? undefined : toggle;
  }
  if (plan.prospects?.some(({ when, soldier: id }) => when === 'now' && findSoldier(view, id)))
    return undefined;
  const inSight = (him: Soldier): number => fieldOfView(board, [him]).filter(Boolean).length;
  return inSight(toggle.plan.after) - inSight(soldier) >= WORTH_LIGHTING ? toggle : undefined;
};

/** With nothing to do yet, he waits for a known enemy who may walk into his line. */
const waitForEnemy: Habit = ({ ruleset, contacts }, situation, { action }) => {
  const { view, soldier } = situation;
  // Answering one hold with another only goes round in circles.
  if (action.purpose !== 'pass' || view.holding.length > 0) return undefined;
  const mayCome = knownEnemies(view, soldier.side).some((enemy) => {
    const options = contacts.find((contact) => contact.enemy.id === enemy.id)?.options ?? [];
    const isYetToAct = actsAfter(view, enemy.id, soldier.id);
    return isYetToAct && options.some((at) => vantageOn(view.board, soldier, at));
  });
  return mayCome ? choicesFor(ruleset, situation, 'wait')[0] : undefined;
};

/** The step that he has chosen or, when it would end his turn, whatever he does first for free. */
export function opening(reading: Reading, situation: Situation, last: Choice): Choice {
  if (!isOver(last.plan.turn)) return last;
  for (const habit of [setGrab, setGuard, setLight, waitForEnemy]) {
    const choice = habit(reading, situation, last);
    if (choice) return choice;
  }
  return last;
}
