import type { Impact } from '../../battle/events.ts';
import type { Legend } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import { isFighting, type Soldier, type SoldierId } from '../../battle/state.ts';
import { endWatch, takeOut } from '../../battle/watches.ts';
import type { Skill } from '../../roster/character.ts';
import { changeBody, woundPenalty } from '../d20/body.ts';
import type { ShotResult } from '../d20/rules/shot.ts';
import { staysConscious, survivesMortalWound, takeWound } from '../d20/wounds.ts';
import { witnessFall } from '../quality/morale.ts';
import { addSuppression, earnPoint } from '../quality/nerves.ts';
import { MOST_SUPPRESSION } from '../quality/rules/nerves.ts';
import { isBodyHit, type Verdict } from './rules/shot.ts';
import type { Sheet } from './sheet.ts';

/** An estimate, not a rule: each point of penalty costs about a tenth of a soldier's use. */
function strengthAt(penalty: number): number {
  return Math.max(0.2, 1 - 0.11 * penalty);
}

export function strengthOf(soldier: Soldier<Sheet>): number {
  return isFighting(soldier) ? strengthAt(woundPenalty(soldier.sheet)) : 0;
}

/** What each outcome of an attack would come to for one target. */
export function harmLegend({ sheet }: Soldier<Sheet>): Legend<Verdict> {
  const strength = strengthAt(woundPenalty(sheet));
  const pin = sheet.suppression < MOST_SUPPRESSION ? 1 : 0;
  const loss = (wound: 'light' | 'severe'): number =>
    strength - strengthAt(woundPenalty({ ...sheet, [wound]: sheet[wound] + 1 }));
  return {
    miss: { label: 'Miss', tone: 'neutral' },
    suppressed: { label: 'Suppressed only', tone: 'suppression', pin },
    light: { label: 'Light', tone: 'light', pin, harm: loss('light') },
    severe: { label: 'Severe', tone: 'severe', pin, harm: loss('severe') },
    mortal: { label: 'Mortal', tone: 'mortal', harm: strength },
  };
}

export function impactOf(result: ShotResult): Impact {
  if (!isBodyHit(result)) return result === 'miss' ? 'miss' : 'cover';
  return result === 'none' ? 'armour' : 'wound';
}

/** One suppression. It cancels his Aim and his watch, and he ducks (F6). */
export function suppress(referee: Referee<Sheet>, id: SoldierId, rule: string): void {
  if (!isFighting(referee.soldier(id))) return;
  changeBody(referee, id, { aim: null, exposed: false });
  endWatch(referee, id);
  addSuppression(referee, id, rule);
}

function fall(referee: Referee<Sheet>, id: SoldierId, how: Parameters<typeof takeOut>[2]): void {
  takeOut(referee, id, how);
  witnessFall(referee, id);
}

/** Gives a soldier the wound that a hit rolled. A mortal one drops him at once (F7). */
export function wound(
  referee: Referee<Sheet>,
  id: SoldierId,
  result: ShotResult,
  by: { readonly soldier: SoldierId; readonly skill: Skill },
): void {
  if (!isFighting(referee.soldier(id))) return;
  const isEnemy = referee.soldier(by.soldier).side !== referee.soldier(id).side;
  if (isEnemy && (result === 'severe' || result === 'mortal'))
    earnPoint(referee, by.soldier, by.skill);
  if (result === 'light' || result === 'severe') takeWound(referee, id, result);
  if (result !== 'mortal') return;
  if (survivesMortalWound(referee, id)) {
    fall(referee, id, { status: 'down', text: 'falls, bleeding out', rule: 'F7' });
  } else {
    fall(referee, id, { status: 'dead', text: 'is killed', rule: 'H22' });
  }
}

/** Heavy wounds may take him out at the start of his turn (H21). */
export function testConsciousness(referee: Referee<Sheet>, id: SoldierId): void {
  if (!isFighting(referee.soldier(id)) || staysConscious(referee, id)) return;
  fall(referee, id, { status: 'down', text: 'falls unconscious', rule: 'H21' });
}
