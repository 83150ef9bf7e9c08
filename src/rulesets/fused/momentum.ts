import { takeOut } from '../../battle/fate.ts';
import { carry, DRIFTS_OFF, setVelocity, slideOf } from '../../battle/flight.ts';
import type { Referee } from '../../battle/referee.ts';
import type { Motion } from '../../battle/ruleset.ts';
import { isFighting, isPresent, type SoldierId } from '../../battle/state.ts';
import { isHandhold } from '../../grid/board.ts';
import type { Flight } from '../../grid/drift.ts';
import { distance, inMetres, plus, type Square, STILL, same } from '../../grid/square.ts';
import { taskTrial } from '../quality/tasks.ts';
import { suppress } from './harm.ts';
import type { Sheet } from './sheet.ts';

export const GRAB_DIFFICULTY = 6;
const CRASH_SHORT_BY = 3;

/** Whether a slide ends hard enough to suppress him (F9). */
function isCrash(slide: Flight): boolean {
  return slide.shortBy >= CRASH_SHORT_BY;
}

export const MOTION: Motion = {
  unsettled({ aim, inPosition, prone }: Sheet): Partial<Sheet> | null {
    return aim || inPosition || prone ? { aim: null, inPosition: false, prone: false } : null;
  },
  velocityAfter: ({ velocity }, { end, by }) => (end === 'floating' ? plus(velocity, by) : STILL),
  isCrash,
};

function grabs(referee: Referee<Sheet>, id: SoldierId): boolean {
  const trial = taskTrial(referee.soldier(id), {
    skill: 'zero-g-manoeuvres',
    difficulty: GRAB_DIFFICULTY,
  });
  const holds = trial.attempt(referee, 'grabs for a handhold') > 0;
  referee.note(
    id,
    holds
      ? { cue: 'grab', label: 'Holds on', text: 'catches hold, and stops', rule: 'F9' }
      : { cue: 'falter', label: 'Slips', text: 'misses his grip, and slides on', rule: 'F9' },
  );
  return holds;
}

/** Slides a soldier by his velocity. He tries the first handhold on the way, if so ordered (F9). */
export function slide(referee: Referee<Sheet>, id: SoldierId): void {
  const planned = slideOf(referee.battle(), referee.soldier(id));
  if (!planned) return;
  const first = planned.steps.find((square) => isHandhold(referee.battle().board, square));
  // Where he would stop softly anyway, there is nothing to roll for.
  const isWorthIt = (square: Square): boolean => !same(square, planned.landing) || isCrash(planned);
  const holdsOn = (square: Square): boolean => {
    const soldier = referee.soldier(id);
    if (!first || !same(square, first) || !isWorthIt(square)) return false;
    return isFighting(soldier) && soldier.sheet.grabs && grabs(referee, id);
  };
  if (isFighting(referee.soldier(id))) {
    const text = `is carried on by his momentum, ${inMetres(distance(planned.by, STILL))} a turn`;
    referee.note(id, { cue: 'stance', label: 'Momentum', text, rule: 'F9' });
  }
  const flight = carry(referee, id, planned.by, 'slide', holdsOn);
  if (flight.end !== 'floating') setVelocity(referee, id);
  if (flight.end === 'adrift' && referee.soldier(id).status === 'down') {
    takeOut(referee, id, DRIFTS_OFF);
  }
  if (isCrash(flight) && isFighting(referee.soldier(id))) {
    const text = `is stopped hard, with ${flight.shortBy} squares still to go`;
    referee.note(id, { cue: 'bump', label: 'Crash', text, rule: 'F9' });
    suppress(referee, id, 'F9');
  }
}

/** The fallen have no turns, so they slide as the round ends (F9). */
export function slideTheFallen(referee: Referee<Sheet>): void {
  for (const soldier of referee.battle().soldiers) {
    if (!isFighting(soldier) && isPresent(soldier)) slide(referee, soldier.id);
  }
}
