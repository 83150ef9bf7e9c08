import { earnPoint } from '../../battle/experience.ts';
import { fall } from '../../battle/fate.ts';
import { land } from '../../battle/gunfire.ts';
import { type Legend, weighed } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import { isFighting, type Soldier, type SoldierId } from '../../battle/state.ts';
import { endWatch } from '../../battle/watches.ts';
import { chanceThat, type Odds } from '../../dice/odds.ts';
import type { Square } from '../../grid/square.ts';
import type { Skill } from '../../roster/character.ts';
import { changeBody } from '../d20/body.ts';
import { isBodyHit, type ShotResult } from '../d20/rules/shot.ts';
import { impactOf, lossTo, strengthAt, survivesMortalWound, takeWound } from '../d20/wounds.ts';
import { addSuppression, rememberAttacker } from '../quality/nerves.ts';
import { MOST_SUPPRESSION } from '../quality/rules/nerves.ts';
import { type Harm, type Verdict, verdictOf } from './rules/shot.ts';
import type { Sheet } from './sheet.ts';

export const HARMS: Legend<Verdict> = {
  miss: { label: 'Miss', tone: 'neutral' },
  suppressed: { label: 'Suppressed only', tone: 'suppression' },
  light: { label: 'Light', tone: 'light' },
  severe: { label: 'Severe', tone: 'severe' },
  mortal: { label: 'Mortal', tone: 'mortal' },
};

/** What each outcome of an attack would come to for one target. */
export function harmLegend({ sheet }: Soldier<Sheet>): Legend<Verdict> {
  const pin = sheet.suppression < MOST_SUPPRESSION ? 1 : 0;
  return weighed(HARMS, {
    suppressed: { pin },
    light: { pin, harm: lossTo(sheet, 'light') },
    severe: { pin, harm: lossTo(sheet, 'severe') },
    mortal: { harm: strengthAt(sheet) },
  });
}

/** One suppression. It cancels his Aim and his watch, and he ducks (F6). */
export function suppress(referee: Referee<Sheet>, id: SoldierId, rule: string): void {
  if (!isFighting(referee.soldier(id))) return;
  changeBody(referee, id, { aim: null, exposed: false });
  endWatch(referee, id);
  addSuppression(referee, id, rule);
}

/** An attack that has been rolled: by whom, on whom, and with what skill. */
interface Blow {
  readonly attacker: Soldier<Sheet>;
  readonly target: Soldier<Sheet>;
  readonly skill: Skill;
  readonly cover: Square | null;
  readonly odds: Odds<Harm>;
}

/** Gives a soldier the wound that a hit rolled. A mortal one drops him at once (F7). */
function wound(
  referee: Referee<Sheet>,
  { attacker, target, skill }: Blow,
  result: ShotResult,
): void {
  const { id } = target;
  if (!isFighting(referee.soldier(id))) return;
  if (attacker.side !== target.side && (result === 'severe' || result === 'mortal'))
    earnPoint(referee, attacker.id, skill);
  if (result === 'light' || result === 'severe') takeWound(referee, id, result);
  if (result === 'mortal' && survivesMortalWound(referee, id)) {
    fall(referee, id, { status: 'down', text: 'falls, bleeding out', rule: 'F7' });
  }
}

/** Marks an attack on its target's sheet. `results` are all its hits, where there may be two. */
export function inflict(
  referee: Referee<Sheet>,
  blow: Blow,
  harm: Harm,
  results: readonly ShotResult[] = [harm.result],
): void {
  const { attacker, target, cover, odds } = blow;
  const report = {
    impact: impactOf(harm.result),
    hitChance: chanceThat(odds, ({ result }) => isBodyHit(result)),
    outcome: verdictOf(harm),
  };
  land(referee, { soldier: target.id, attacker: attacker.id, cover, ...report }, () => {
    if (attacker.side !== target.side) rememberAttacker(referee, target.id, attacker.id);
    for (const result of results) wound(referee, blow, result);
    if (harm.suppressed) suppress(referee, target.id, isBodyHit(harm.result) ? 'F3' : 'F4');
  });
}
