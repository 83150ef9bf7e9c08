import { earnPoint } from '../../../battle/experience.ts';
import { fall } from '../../../battle/fate.ts';
import { land } from '../../../battle/gunfire.ts';
import { type Legend, type Outcome, outcomesOf, weighed } from '../../../battle/prospect.ts';
import type { Referee } from '../../../battle/referee.ts';
import { isFighting, type Soldier, type SoldierId } from '../../../battle/state.ts';
import { chanceThat, type Odds } from '../../../dice/odds.ts';
import type { Square } from '../../../grid/square.ts';
import type { Skill } from '../../../roster/character.ts';
import { counted } from '../../../words/amounts.ts';
import { isBodyHit, type ShotResult } from '../rules/shot.ts';
import { WOUND_FROM } from '../rules/wound.ts';
import {
  impactOf,
  isBleeding,
  lossTo,
  strengthAt,
  survivesMortalWound,
  takeWound,
} from '../wounds.ts';
import { type D20Sheet, hitPointsOf, pointsLeft } from './sheet.ts';

/** What an attack came to: a word of the heroes' table, or hit points lost. */
export type Injury = ShotResult | number;

type Reading = ShotResult | 'hurt' | 'falls';

/** An estimate, not a rule: lost points weaken nothing, so most of a soldier's worth goes as he falls. */
function strengthWith(share: number): number {
  return share <= 0 ? 0 : 0.45 + 0.55 * share;
}

export function strengthOf(soldier: Soldier<D20Sheet>, losing = 0): number {
  const { character, sheet } = soldier;
  if (!isFighting(soldier)) return 0;
  if (character.hero) return strengthAt(sheet) * (isBleeding(soldier) ? 0.6 : 1);
  return strengthWith((pointsLeft(soldier) - losing) / hitPointsOf(character));
}

/** An injury as the preview words it, for a target with so many hit points left. */
export function readInjury(injury: Injury, left: number): Reading {
  if (typeof injury !== 'number') return injury;
  if (injury === 0) return 'none';
  return injury < left ? 'hurt' : 'falls';
}

export const INJURIES: Legend<Reading> = {
  miss: { label: 'Miss', tone: 'neutral' },
  cover: { label: 'Cover', tone: 'stopped' },
  none: { label: 'Armour holds', tone: 'suppression' },
  light: { label: 'Light', tone: 'light' },
  hurt: { label: 'Loses hit points', tone: 'light' },
  severe: { label: 'Severe', tone: 'severe' },
  mortal: { label: 'Mortal', tone: 'mortal' },
  falls: { label: 'Falls', tone: 'mortal' },
};

export function outcomesOn(target: Soldier<D20Sheet>, odds: Odds<Injury>): Outcome[] {
  const strength = strengthOf(target);
  const legend = weighed(INJURIES, {
    light: { harm: lossTo(target.sheet, 'light') },
    severe: { harm: lossTo(target.sheet, 'severe') },
    mortal: { harm: 0.8 * strength },
  });
  const harmOf = (injury: Injury): number =>
    typeof injury === 'number' ? strength - strengthOf(target, injury) : 0;
  return outcomesOf(odds, legend, (injury) => readInjury(injury, pointsLeft(target)), harmOf);
}

function losePoints(referee: Referee<D20Sheet>, id: SoldierId, points: number): void {
  referee.change(id, { sheet: { pointsLost: referee.soldier(id).sheet.pointsLost + points } });
  const left = pointsLeft(referee.soldier(id));
  const text = `loses ${counted(points, 'hit point')}, and has ${left} left`;
  referee.note(id, {
    cue: points < WOUND_FROM.severe ? 'light' : 'severe',
    label: `−${points} HP`,
    text,
    rule: 'H20',
  });
  if (left === 0) fall(referee, id, { status: 'down', text: 'falls', rule: 'H20' });
}

function suffer(referee: Referee<D20Sheet>, id: SoldierId, injury: Injury): void {
  if (typeof injury === 'number' && injury > 0) losePoints(referee, id, injury);
  if (injury === 'light' || injury === 'severe') takeWound(referee, id, injury);
  if (injury === 'mortal' && survivesMortalWound(referee, id)) {
    referee.note(id, {
      cue: 'stance',
      label: 'Fights on',
      text: 'fights on, for as long as he lasts',
      rule: 'H22',
    });
  }
}

/** A severe or mortal wound, or as many hit points as would have been one (A28). */
function isTelling(injury: Injury): boolean {
  if (typeof injury === 'number') return injury >= WOUND_FROM.severe;
  return injury === 'severe' || injury === 'mortal';
}

/** Marks what an attack did on its target's sheet (H20 to H22). */
export function injure(
  referee: Referee<D20Sheet>,
  blow: {
    readonly attacker: SoldierId;
    readonly skill: Skill;
    readonly target: Soldier<D20Sheet>;
    readonly cover: Square | null;
    readonly odds: Odds<Injury>;
  },
  injury: Injury,
): void {
  const { attacker, skill, target, cover, odds } = blow;
  const report = {
    impact: impactOf(injury),
    hitChance: chanceThat(odds, isBodyHit),
    outcome: readInjury(injury, pointsLeft(target)),
  };
  land(referee, { soldier: target.id, attacker, cover, ...report }, () => {
    const isEnemy = referee.soldier(attacker).side !== target.side;
    if (isEnemy && isTelling(injury)) earnPoint(referee, attacker, skill);
    suffer(referee, target.id, injury);
  });
}
