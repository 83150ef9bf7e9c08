import { armsSummary, heldGun } from '../../battle/armed.ts';
import { isFighting, type Soldier } from '../../battle/state.ts';
import { type Label, labels, type Summary } from '../../battle/summary.ts';
import { type Body, type Gun, woundPenalty } from './body.ts';
import { BEARABLE_PENALTY, describeHealth, strengthAt } from './wounds.ts';

function ammunitionOf({ loaded, magazine, spare, charge, capacitor }: Gun): string {
  return `${loaded} / ${magazine}${spare > 0 ? ` +${spare}` : ''}${capacitor > 0 ? ` · EM ${charge}` : ''}`;
}

export function bodyTags({ exposed, prone, aim, locked }: Body): Label[] {
  return labels(
    exposed && { text: 'Exposed', tone: 'light', rule: 'H15' },
    prone && { text: 'Prone', tone: 'neutral', rule: 'H17' },
    aim !== null && { text: 'Aiming', tone: 'good', rule: 'H12' },
    locked !== null && { text: `Loses next ${locked}`, tone: 'suppression', rule: 'H25' },
  );
}

/** What Hard d20's guns and wound table make of a summary. */
export function bodySummary(
  soldier: Soldier<Body>,
): Omit<Summary, 'suppression' | 'braced' | 'badge' | 'stats' | 'tags' | 'sheet'> {
  const { sheet } = soldier;
  const gun = heldGun(soldier);
  const worst = (['severe', 'light'] as const).find((wound) => sheet[wound] > 0) ?? null;
  const boxes = BEARABLE_PENALTY + 1;
  return {
    ...armsSummary(soldier),
    ...(gun && { ammunition: ammunitionOf(gun) }),
    wound: sheet.mortal === null ? worst : 'mortal',
    stance: sheet.prone ? 'prone' : sheet.exposed ? 'exposed' : 'easy',
    strength: isFighting(soldier) ? strengthAt(sheet) : 0,
    health: describeHealth(soldier),
    track: {
      name: 'Penalty',
      rule: 'H21',
      boxes,
      filled: Math.min(boxes, woundPenalty(sheet)),
      notches: [BEARABLE_PENALTY],
    },
  };
}
