import type { EventOf } from '../battle/events.ts';
import type { Figure } from '../battle/figure.ts';
import { minus } from '../grid/square.ts';
import type { Moment } from '../render/stage.ts';

type Step = EventOf<'moved'>;

/** What earlier moments add to the sound of this one. */
export interface Memory {
  /** The last step of a move that may not be over. */
  readonly step: Step | null;
  /** The figures a moment ago: one who leaves the map is no longer in the picture. */
  readonly figures: readonly Figure[];
}

export const NO_MEMORY: Memory = { step: null, figures: [] };

export function remember(memory: Memory, moment: Moment): Memory {
  return { step: stepAfter(memory.step, moment), figures: moment.picture.figures };
}

/** Whether a step carries on the last one: the same soldier, manner and general heading. */
export function carriesOn({ step: last }: Memory, step: Step): boolean {
  if (last?.soldier !== step.soldier || last.manner !== step.manner) return false;
  const before = minus(last.to, last.from);
  const now = minus(step.to, step.from);
  return before.x * now.x + before.y * now.y > 0;
}

/** A move outlasts sightings and others' shots, but not the turn or the mover's own recoil. */
function stepAfter(last: Step | null, { event }: Moment): Step | null {
  if (event.type === 'moved') return event;
  if (event.type === 'turnBegan') return null;
  const attacks = event.type === 'fired' || event.type === 'thrown';
  return attacks && event.soldier === last?.soldier ? null : last;
}
