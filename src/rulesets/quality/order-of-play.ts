import type { Referee } from '../../battle/referee.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isFighting } from '../../battle/state.ts';
import { dieOf } from './rules/dice.ts';
import { initiative } from './rules/initiative.ts';

/** Everyone still fighting rolls Combat for the round's order (Q8). */
export function rollInitiative(referee: Referee): ReturnType<Ruleset['orderOfPlay']> {
  const soldiers = referee.battle().soldiers.filter(isFighting);
  const { outcome, trace } = referee.play(
    initiative,
    soldiers.map(({ character }) => ({ name: character.name, die: dieOf(character, 'combat') })),
  );
  return { order: outcome.flatMap((place) => soldiers[place]?.id ?? []), trace };
}
