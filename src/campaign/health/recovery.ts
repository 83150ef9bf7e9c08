import type { Check } from '../../rulesets/2d6/rules/check.ts';
import type { Hand } from '../hand.ts';
import type { Scribe } from '../journal.ts';
import {
  bearableOf,
  type Care,
  type Health,
  isHurt,
  killed,
  UNHURT,
  withHealth,
} from './health.ts';
import { undergo } from './treatments.ts';

/** The points that a day heals (U16). */
export const DAILY_HEALING: Readonly<Record<Care, number>> = {
  none: 1,
  field: 2,
  sickbay: 4,
  hospital: 7,
};

/** A hospital's own surgeon: Science 4 and Medical 4 (A27). */
export const HOSPITAL_SURGERY: Check = { number: 12, level: 4, modifiers: [] };

/** The days on which nothing will heal. A hospital dresses wounds and cures fevers at once (A27). */
export function daysStalled({ undressed, setback }: Health, care: Care): number {
  return care === 'hospital' ? 0 : Math.max(undressed, setback);
}

function dayInComa(hand: Hand, days: number, care: Care, scribe: Scribe): Hand {
  if (care === 'hospital') {
    const surgeon = { name: 'The hospital’s surgeon', check: HOSPITAL_SURGERY };
    return undergo(hand, 'surgery', surgeon, scribe);
  }
  if (days > 1) return withHealth(hand, { coma: days - 1 });
  scribe.note(`${hand.character.name} dies without waking.`, 'U14');
  return killed(hand, 'died in a coma');
}

/** A day passes for him. The dead are then past reviving, and one in a coma may join them. */
export function passDay(hand: Hand, care: Care, scribe: Scribe): Hand {
  const { health } = hand;
  if (health.death) return killed(hand, health.death.fate);
  if (health.coma !== null) return dayInComa(hand, health.coma, care, scribe);
  if (!isHurt(hand)) return hand;
  const mending = { ...UNHURT, injuries: health.injuries };
  if (daysStalled(health, care) > 0) {
    const undressed = Math.max(0, health.undressed - 1);
    const setback = Math.max(0, health.setback - 1);
    return withHealth(hand, { ...mending, damage: health.damage, undressed, setback });
  }
  const damage = Math.max(0, health.damage - DAILY_HEALING[care]);
  if (damage === 0) scribe.note(`${hand.character.name} has healed.`, 'U16');
  return withHealth(hand, { ...mending, damage });
}

/** Until he is whole, if nothing more is done. Null for one whom days alone will not heal. */
export function daysToHeal(hand: Hand, care: Care): number | null {
  const { health } = hand;
  if (health.death) return null;
  if (health.coma === null)
    return daysStalled(health, care) + Math.ceil(health.damage / DAILY_HEALING[care]);
  return care === 'hospital' ? 1 + Math.ceil(bearableOf(hand) / DAILY_HEALING[care]) : null;
}
