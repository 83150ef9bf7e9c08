import type { BattleEvent, EventOf } from '../battle/events.ts';
import type { Figure } from '../battle/figure.ts';
import type { SoldierId } from '../battle/state.ts';
import type { Board } from '../grid/board.ts';
import { minus } from '../grid/square.ts';
import type { Moment } from '../render/stage.ts';

type Step = EventOf<'moved'>;

/** What earlier moments add to the sound of this one. */
export interface Memory {
  /** The last step of each soldier whose move may not be over. */
  readonly steps: readonly Step[];
  /** The figures a moment ago: one who leaves the map is no longer in the picture. */
  readonly figures: readonly Figure[];
  readonly board: Board | null;
}

export const NO_MEMORY: Memory = { steps: [], figures: [], board: null };

export function remember(memory: Memory, { event, picture }: Moment): Memory {
  return { steps: stepsAfter(memory.steps, event), figures: picture.figures, board: picture.board };
}

/** Whether a step carries on that soldier's last, in the same manner and general heading. */
export function carriesOn(memory: Memory, step: Step): boolean {
  const last = memory.steps.find(({ soldier }) => soldier === step.soldier);
  if (last?.manner !== step.manner) return false;
  const before = minus(last.to, last.from);
  const now = minus(step.to, step.from);
  return before.x * now.x + before.y * now.y > 0;
}

/** A move outlasts sightings and others' shots, but not its command or the mover's own recoil. */
function stepsAfter(steps: readonly Step[], event: BattleEvent): readonly Step[] {
  const without = (id: SoldierId): Step[] => steps.filter(({ soldier }) => soldier !== id);
  if (event.type === 'moved') return [...without(event.soldier), event];
  if (event.type === 'fired' || event.type === 'thrown') return without(event.soldier);
  return event.type === 'turnBegan' || event.type === 'turnSpent' ? [] : steps;
}
