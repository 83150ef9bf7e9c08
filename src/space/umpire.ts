import type { Result } from '../battle/state.ts';
import type { Facts } from '../dice/call.ts';
import type { Faces } from '../dice/generator.ts';
import { play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { type CraftId, type FightEvent, isCommon, type Told } from './events.ts';
import type { FightState, SpaceGame } from './game.ts';

/** Runs one command against a fight's true state: rolls its dice, and applies each event as it is told. */
export interface Umpire<State, Own extends Told> {
  state(): State;
  events(): readonly FightEvent<Own>[];
  emit(event: FightEvent<Own>): void;
  roll<Input, Outcome>(
    rule: Rule<Input, Outcome>,
    input: Input,
    occasion: { readonly craft: CraftId; readonly purpose: string; readonly facts?: Facts },
  ): Outcome;
  note(craft: CraftId | null, text: string, rule: string): void;
  end(result: Result, text: string): void;
}

export function applyEvent<State extends FightState, Own extends Told>(
  game: Pick<SpaceGame<State, Own>, 'apply'>,
  state: State,
  event: FightEvent<Own>,
): State {
  if (!isCommon(event)) return game.apply(state, event);
  if (event.type === 'roundBegan') return { ...state, round: event.round };
  return event.type === 'ended' ? { ...state, result: event.result } : state;
}

export function umpireFor<State extends FightState, Own extends Told>(
  game: Pick<SpaceGame<State, Own>, 'apply'>,
  start: State,
  faces: Faces,
): Umpire<State, Own> {
  let state = start;
  const events: FightEvent<Own>[] = [];
  const emit = (event: FightEvent<Own>): void => {
    events.push(event);
    state = applyEvent(game, state, event);
  };
  return {
    emit,
    state: () => state,
    events: () => events,
    roll(rule, input, { craft, purpose, facts }) {
      const { outcome, trace } = play(rule, input, faces);
      emit({ type: 'rolled', craft, purpose, trace: facts ? { ...trace, facts } : trace });
      return outcome;
    },
    note: (craft, text, rule) => emit({ type: 'noted', craft, text, rule }),
    end: (result, text) => emit({ type: 'ended', result, text }),
  };
}
