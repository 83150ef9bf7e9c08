import { attributeOf, maximumDamage } from '../../battle/damage.ts';
import { type Fate, fall } from '../../battle/fate.ts';
import { land } from '../../battle/gunfire.ts';
import {
  type Legend,
  type Outcome,
  outcomesOf,
  type RollLine,
  weighed,
} from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import { isFighting, type SoldierId } from '../../battle/state.ts';
import { listModifiers } from '../../dice/modifier.ts';
import { chanceThat, type Odds } from '../../dice/odds.ts';
import type { Square } from '../../grid/square.ts';
import { penaltyOf, TOXIN_PENALTY } from './numbers.ts';
import type { Wounding } from './rules/attack.ts';
import { type Damage, damageName } from './rules/damage.ts';
import type { Frame, Upshot } from './rules/injury.ts';
import { changeSheet, type Fighter, type RollUnderSheet } from './sheet.ts';

type Reading = 'fumble' | 'miss' | 'resisted' | 'hurt' | 'out' | 'poisoned' | 'coma';

/** An estimate, not a rule: most of a soldier's worth goes with his points, and the rest as he falls. */
export function strengthOf(fighter: Fighter, more = 0, sickened = fighter.sheet.sickened): number {
  const share = 1 - (fighter.sheet.damage + more) / maximumDamage(fighter.character);
  return isFighting(fighter) ? (0.25 + 0.75 * share) * (sickened ? 0.75 : 1) : 0;
}

export function frameOf({ character, sheet }: Fighter, toxin = 0): Frame {
  return {
    endurance: attributeOf(character),
    left: maximumDamage(character) - sheet.damage,
    toxin,
  };
}

export function readWounding({ result, upshot }: Wounding): Reading {
  if (result !== 'hit' && result !== 'critical') return result;
  return upshot === 'stands' || upshot === 'sickened' ? 'hurt' : upshot;
}

export function woundings(resisted: string): Legend<Reading> {
  return {
    fumble: { label: 'Fumble', tone: 'stopped' },
    miss: { label: 'Miss', tone: 'neutral' },
    resisted: { label: resisted, tone: 'suppression' },
    hurt: { label: 'Hurt', tone: 'light' },
    out: { label: 'Knocked out', tone: 'severe' },
    poisoned: { label: 'Drugged', tone: 'good' },
    coma: { label: 'Coma', tone: 'mortal' },
  };
}

/** `pin` weighs the attack that a hit would cost him, for failing his dodge. */
export function woundingOutcomes(
  target: Fighter,
  odds: Odds<Wounding>,
  resisted: string,
  pin = 0,
): Outcome[] {
  const harm = strengthOf(target);
  const legend = weighed(woundings(resisted), {
    hurt: { pin },
    out: { harm },
    poisoned: { harm },
    coma: { harm },
  });
  return outcomesOf(
    odds,
    legend,
    readWounding,
    ({ damage, upshot }) =>
      harm - strengthOf(target, damage, target.sheet.sickened || upshot === 'sickened'),
  );
}

const FALLS: Readonly<Partial<Record<Upshot, Fate>>> = {
  out: { status: 'down', text: 'is knocked out', rule: 'U12' },
  poisoned: { status: 'down', text: 'is overcome by the toxin', rule: 'U17' },
  coma: { status: 'down', text: 'has nothing left, and falls into a coma', rule: 'U14' },
};

function suffer(
  referee: Referee<RollUnderSheet>,
  id: SoldierId,
  { damage, result, upshot }: Wounding,
): void {
  changeSheet(referee, id, { damage: referee.soldier(id).sheet.damage + damage });
  const hurt = referee.soldier(id);
  const penalty = penaltyOf(hurt);
  const doubled = result === 'critical' ? ', doubled by the critical' : '';
  const text = `takes ${damage} damage${doubled}: ${hurt.sheet.damage} of ${maximumDamage(hurt.character)}${penalty > 0 ? `, and −${penalty} on skill rolls` : ''}`;
  const cue =
    upshot === 'coma' ? 'mortal' : damage > attributeOf(hurt.character) ? 'severe' : 'light';
  referee.note(id, { cue, label: `${damage} damage`, text, rule: 'U11' });
  const fate = FALLS[upshot];
  if (fate) fall(referee, id, fate);
  if (upshot !== 'sickened' || hurt.sheet.sickened) return;
  changeSheet(referee, id, { sickened: true });
  referee.note(id, {
    cue: 'falter',
    label: 'Sickened',
    text: `is sickened: −${TOXIN_PENALTY} on skill rolls for the battle`,
    rule: 'U17',
  });
}

/** Marks what an attack did on its target's sheet. */
export function inflict(
  referee: Referee<RollUnderSheet>,
  blow: {
    readonly attacker: SoldierId;
    readonly target: SoldierId;
    readonly cover: Square | null;
    readonly odds: Odds<Wounding>;
  },
  wounding: Wounding,
): void {
  const { attacker, target, cover, odds } = blow;
  const hits = ({ damage }: Wounding): boolean => damage > 0;
  const report = {
    impact: hits(wounding) ? 'wound' : 'miss',
    hitChance: chanceThat(odds, hits),
    outcome: readWounding(wounding),
  } as const;
  land(referee, { soldier: target, attacker, cover, ...report }, () => {
    if (hits(wounding)) suffer(referee, target, wounding);
  });
}

export function damageLine(damage: Damage): RollLine {
  const detail = [listModifiers(damage.modifiers), `at least ${damage.dice}`]
    .filter(Boolean)
    .join('; ');
  return { dice: [6], headline: `Damage ${damageName(damage)}`, detail, rule: 'U9' };
}

export function frameLines({ endurance, left, toxin }: Frame): RollLine[] {
  const falls = {
    dice: [],
    headline: `Over ${endurance} may knock him out`,
    detail: `${left} is all that he has left`,
    rule: 'U12',
  };
  const drugs = {
    dice: [],
    headline: `Toxin ${toxin}`,
    detail: `against Endurance ${endurance}`,
    rule: 'U17',
  };
  return toxin > 0 ? [falls, drugs] : [falls];
}
