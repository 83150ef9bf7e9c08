import { fall } from '../../../battle/fate.ts';
import { land } from '../../../battle/gunfire.ts';
import { type Legend, type Outcome, outcomesOf, weighed } from '../../../battle/prospect.ts';
import type { Referee } from '../../../battle/referee.ts';
import { isFighting, type SoldierId } from '../../../battle/state.ts';
import { chanceThat, type Odds } from '../../../dice/odds.ts';
import type { Square } from '../../../grid/square.ts';
import { addSuppression, rememberAttacker } from '../nerves.ts';
import type { Casualty } from '../rules/attack.ts';
import { lethalWounds, woundsText } from '../rules/damage.ts';
import { MOST_SUPPRESSION } from '../rules/nerves.ts';
import { successesOf } from '../rules/task.ts';
import { changeSheet, constitutionOf, type QualitySheet, type Trooper } from './sheet.ts';

type Reading = 'botch' | 'miss' | 'suppressed' | 'wounded' | 'unconscious' | 'dead';

/** An estimate, not a rule: a wounded soldier fires as well as ever, but is easier to drop. */
export function strengthOf(soldier: Trooper, more = 0): number {
  const { physique, wounds } = constitutionOf(soldier);
  return isFighting(soldier) ? 1 - (0.6 * (wounds + more)) / lethalWounds(physique) : 0;
}

export function readCasualty({ result, wounds, state }: Casualty): Reading {
  if (state !== 'conscious') return state;
  if (wounds > 0) return 'wounded';
  if (result === 'botch') return 'botch';
  return result === 'fail' ? 'miss' : 'suppressed';
}

export const CASUALTIES: Legend<Reading> = {
  botch: { label: 'Jam', tone: 'stopped' },
  miss: { label: 'Miss', tone: 'neutral' },
  suppressed: { label: 'Suppressed only', tone: 'suppression' },
  wounded: { label: 'Wounded', tone: 'light' },
  unconscious: { label: 'Unconscious', tone: 'severe' },
  dead: { label: 'Killed', tone: 'mortal' },
};

/** In close combat a success that armour stops does nothing. */
export const MELEE_CASUALTIES: Legend<Reading> = {
  ...CASUALTIES,
  suppressed: { label: 'Armour holds', tone: 'suppression' },
};

/** `suppresses` is false for close combat. */
export function casualtyOutcomes(
  target: Trooper,
  odds: Odds<Casualty>,
  suppresses: boolean,
): Outcome[] {
  const pin = suppresses && target.sheet.suppression < MOST_SUPPRESSION ? 1 : 0;
  const harm = strengthOf(target);
  const legend = weighed(suppresses ? CASUALTIES : MELEE_CASUALTIES, {
    suppressed: { pin },
    wounded: { pin },
    unconscious: { harm },
    dead: { harm },
  });
  return outcomesOf(odds, legend, readCasualty, ({ wounds }) => harm - strengthOf(target, wounds));
}

/** Adds wounds to a sheet, and drops a soldier who is no longer conscious (Q14, Q16). */
export function takeWounds(
  referee: Referee<QualitySheet>,
  id: SoldierId,
  { wounds, state }: Casualty,
): void {
  if (wounds === 0) return;
  const total = referee.soldier(id).sheet.wounds + wounds;
  changeSheet(referee, id, { wounds: total });
  const cue = state === 'dead' ? 'mortal' : wounds > 1 ? 'severe' : 'light';
  const text = `takes ${woundsText(wounds)}${total > wounds ? `, and has ${total}` : ''}`;
  referee.note(id, { cue, label: woundsText(wounds), text, rule: 'Q14' });
  if (state === 'dead') fall(referee, id, { status: 'dead', text: 'is killed', rule: 'Q16' });
  if (state === 'unconscious')
    fall(referee, id, { status: 'down', text: 'falls unconscious', rule: 'Q16' });
}

/** An attack that has been rolled. */
export interface Onslaught {
  readonly attacker: Trooper;
  readonly target: Trooper;
  readonly cover: Square | null;
  readonly odds: Odds<Casualty>;
  /** Whether a success suppresses, and a minor one leaves the body untouched. */
  readonly isFire: boolean;
}

export function strikeSoldier(
  referee: Referee<QualitySheet>,
  onslaught: Onslaught,
  casualty: Casualty,
): void {
  const { attacker, target, cover, odds, isFire } = onslaught;
  const hits = ({ result }: Casualty): boolean => successesOf(result) > (isFire ? 1 : 0);
  const succeeds = successesOf(casualty.result) > 0;
  const nearMiss = succeeds && cover ? 'cover' : 'miss';
  const impact = casualty.wounds > 0 ? 'wound' : hits(casualty) ? 'armour' : nearMiss;
  const report = {
    impact,
    cover,
    hitChance: chanceThat(odds, hits),
    outcome: readCasualty(casualty),
  } as const;
  land(referee, { soldier: target.id, attacker: attacker.id, ...report }, () => {
    if (attacker.side !== target.side) rememberAttacker(referee, target.id, attacker.id);
    takeWounds(referee, target.id, casualty);
    if (isFire && succeeds && isFighting(referee.soldier(target.id)))
      addSuppression(referee, target.id, 'Q13');
  });
}
