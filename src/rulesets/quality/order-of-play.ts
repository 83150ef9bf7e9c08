import { orderBy } from '../../battle/order-of-play.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { operatorOf } from '../../battle/state.ts';
import { dieOf } from './rules/dice.ts';
import { initiative } from './rules/initiative.ts';

/** Everyone who can act rolls Combat for the round's order, a vehicle with its driver's (Q8). */
export function rollInitiative(referee: Referee): ReturnType<Ruleset['orderOfPlay']> {
  return orderBy(referee, initiative, (soldier) => ({
    name: soldier.character.name,
    die: dieOf(operatorOf(soldier), 'combat'),
  }));
}
