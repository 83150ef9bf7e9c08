import type { Breakdown, RollLine } from '../../battle/prospect.ts';
import type { Call } from '../../dice/call.ts';
import { listModifiers, type Modifier, signed, total } from '../../dice/modifier.ts';
import type { BlastInput } from './rules/blast.ts';
import { HIT_DC, type Save, showNeeded } from './rules/check.ts';
import { type Guard, shieldOf, THROUGH_PARTIAL_UP_TO, UNGUARDED } from './rules/location.ts';
import type { Strike } from './rules/shot.ts';

export function bodyDiagram(guard: Guard): NonNullable<Breakdown['body']> {
  return {
    head: shieldOf(guard, 'head'),
    shoulders: shieldOf(guard, 'shoulders'),
    arms: shieldOf(guard, 'arms'),
    torso: shieldOf(guard, 'torso'),
    legs: shieldOf(guard, 'legs'),
  };
}

/** A d20 check as a preview lists it, such as "Hit on 7+". */
export function checkRoll(verb: string, { dc, modifiers }: Save, rule: string): RollLine {
  const detail = [`to total ${dc}`, listModifiers(modifiers)].filter(Boolean).join(', with ');
  return { dice: [20], headline: `${verb} on ${showNeeded(dc, modifiers)}`, detail, rule };
}

export function severityRoll(wound: readonly Modifier[]): RollLine {
  const detail = [listModifiers(wound), 'location ±1'].filter(Boolean).join(', ');
  return { dice: [8], headline: `Severity ${signed(total(wound))}`, detail, rule: 'H20' };
}

function coverRolls({ guard, shift }: Strike): RollLine[] {
  const moved = shift > 0 ? [`he may move it by ${shift}`] : [];
  const shielded = guard.exposed ? 'torso, legs shielded' : 'every part shielded';
  if (guard.shield === 'partial') {
    const headline = `Through on 1–${THROUGH_PARTIAL_UP_TO}`;
    const detail = [shielded, ...moved.map(() => `location moves by ${shift}`)].join('; ');
    return [{ dice: [6], headline, detail, rule: 'H16' }];
  }
  const details = [...(guard.shield === 'full' ? [shielded] : []), ...moved];
  if (details.length === 0) return [];
  return [{ dice: [20], headline: 'Location', detail: details.join('; '), rule: 'H19' }];
}

/** The rolls of a shot, in the order they fall. */
export function strikeRolls(strike: Strike): RollLine[] {
  return [
    checkRoll('Hit', { dc: HIT_DC, modifiers: strike.toHit }, 'H7'),
    ...coverRolls(strike),
    severityRoll(strike.wound),
  ];
}

/** The working behind a blast's odds. */
export function blastBreakdown({ reflex, wound }: BlastInput, call: Call): Breakdown {
  return {
    calls: [call],
    cover: reflex ? 'Ignores cover' : 'No escape',
    body: bodyDiagram(UNGUARDED),
    rolls: [...(reflex ? [checkRoll('He dives clear', reflex, 'H14')] : []), severityRoll(wound)],
  };
}
