import type { BattleEvent, Cue, EventOf, Impact, Manner } from '../battle/events.ts';
import { type SoldierId, soldierOf } from '../battle/state.ts';
import { type Square, same } from '../grid/square.ts';
import type { FireMode } from '../roster/weapons.ts';
import type { Goal, Upshot } from './lesson.ts';

export function eventsOf<Type extends BattleEvent['type']>(
  { events }: Pick<Upshot, 'events'>,
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

export function all(...goals: readonly Goal[]): Goal {
  return (upshot) => goals.every((goal) => goal(upshot));
}

export function standsOn(id: SoldierId, square: Square): Goal {
  return ({ view }) => same(soldierOf(view, id).at, square);
}

export function moves(id: SoldierId, manner: Manner): Goal {
  return (upshot) =>
    eventsOf(upshot, 'moved').some((event) => event.soldier === id && event.manner === manner);
}

/** He fires in earnest, in the given mode if there is one. */
export function fires(id: SoldierId, mode?: FireMode): Goal {
  return (upshot) =>
    eventsOf(upshot, 'fired').some(
      (event) => event.soldier === id && !event.atNothing && (!mode || event.mode === mode),
    );
}

/** An attack reaches him, with the given result if there is one. */
export function isStruck(id: SoldierId, impact?: Impact): Goal {
  return (upshot) =>
    eventsOf(upshot, 'struck').some(
      (event) => event.soldier === id && (!impact || event.impact === impact),
    );
}

export function isNoted(id: SoldierId, cue: Cue): Goal {
  return (upshot) =>
    eventsOf(upshot, 'noted').some(({ soldier, note }) => soldier === id && note.cue === cue);
}

/** The turn ends before anything else happens. */
export const passes: Goal = ({ events }) => {
  const first = events.find(({ type }) => type !== 'turnSpent');
  return first?.type === 'turnBegan' || first?.type === 'roundBegan';
};
