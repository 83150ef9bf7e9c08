import type { Plan } from './action.ts';
import { changed } from './apply.ts';
import type { Change, Note } from './events.ts';
import type { Soldier, Turn } from './state.ts';

/** The plan of an action that rolls nothing, and only changes the soldier who takes it. */
export function simplePlan<Sheet>(
  soldier: Soldier<Sheet>,
  what: {
    readonly title: string;
    readonly turn: Turn;
    readonly change: Change;
    readonly note: Note;
  },
): Plan<Sheet> {
  return {
    title: what.title,
    after: changed(soldier, what.change),
    turn: what.turn,
    perform(referee) {
      referee.change(soldier.id, what.change);
      referee.note(soldier.id, what.note);
    },
  };
}
