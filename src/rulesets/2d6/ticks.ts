import { earnPoint } from '../../battle/experience.ts';
import type { Referee } from '../../battle/referee.ts';
import type { SoldierId } from '../../battle/state.ts';
import type { Trace } from '../../dice/rule.ts';
import type { Skill } from '../../roster/character.ts';
import { type Check, type Checked, skillRoll } from './rules/check.ts';
import type { RollUnderSheet } from './sheet.ts';

/** The least pass that earns one tick, and two (U18). */
const TICK_PASSES = [3, 6] as const;

function ticksFor(pass: number): number {
  return TICK_PASSES.filter((least) => pass >= least).length;
}

/** What a check passed by, wherever in a roll it was made. An attack's outcome keeps no pass. */
function passIn(trace: Trace, check: Check): number {
  if (trace.rule === skillRoll.id && trace.input === check) return (trace.outcome as Checked).pass;
  return Math.max(0, ...trace.steps.map((step) => ('rule' in step ? passIn(step, check) : 0)));
}

/** Ticks a skill for its check in the latest roll. A ticked skill earns no more (U18). */
export function tick(
  referee: Referee<RollUnderSheet>,
  id: SoldierId,
  skill: Skill,
  check: Check,
): void {
  const trace = referee.events().findLast((event) => event.type === 'rolled')?.trace;
  if (!trace || !('rule' in trace) || referee.soldier(id).sheet.experience[skill]) return;
  const ticks = ticksFor(passIn(trace, check));
  if (ticks > 0) earnPoint(referee, id, skill, ticks);
}
