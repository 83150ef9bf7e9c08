import type { Action, Situation } from '../../../../battle/action.ts';
import { gunInHand, type RangedAttack } from '../../../../battle/actions/direct-fire.ts';
import type { Explosive, Grenadier } from '../../../../battle/actions/grenade.ts';
import type { Thruster } from '../../../../battle/actions/propel.ts';
import { directGun } from '../../../../battle/armed.ts';
import { refuse } from '../../../../battle/command.ts';
import { NO_LINE } from '../../../../battle/marks.ts';
import { simplePlan } from '../../../../battle/simple-plan.ts';
import { afterAction } from '../../../../battle/spending.ts';
import { callOf } from '../../../../dice/call.ts';
import { mapOdds, oddsOf } from '../../../../dice/odds.ts';
import { distance } from '../../../../grid/square.ts';
import { lobTask } from '../../rules/attack.ts';
import { rangeDie } from '../../rules/fire.ts';
import { taskFor } from '../../rules/task.ts';
import { taskRoll } from '../../tasks.ts';
import {
  type Firearm,
  handGrenade,
  isJammed,
  markResult,
  readyWeapons,
  weaponInHand,
} from '../firearms.ts';
import { QUALITY_MOTION, type QualitySheet, type Trooper } from '../sheet.ts';
import { bandOf, blastAll, OUT_OF_RANGE, shotWith } from '../shots.ts';
import { afterFiring, whyNotFire } from '../turn.ts';

export const HAND_FIRE: RangedAttack<QualitySheet> = {
  id: 'fire',
  name: 'Fire',
  help: 'Two dice against range and cover. One that beats them suppresses, and both damage too.',
  rule: 'Q13',
  weaponOf: gunInHand,
  attack(sighted) {
    const weapon = weaponInHand(sighted.shooter);
    return weapon ? shotWith(weapon, sighted) : NO_LINE;
  },
};

export const THROW_DIFFICULTY = 8;
/** The range bands that an arm can throw over (A10). */
const THROWING_BANDS = 2;

export function explosiveOf(soldier: Trooper, weapon: Explosive): Firearm {
  return (weapon !== 'grenade' && weaponInHand(soldier)) || handGrenade(soldier);
}

export const QUALITY_GRENADIER: Grenadier<QualitySheet> = {
  motion: QUALITY_MOTION,
  rule: 'Q37',
  blasting: blastAll,
  lob(board, thrower, kind, toward) {
    const weapon = explosiveOf(thrower, kind);
    const band = bandOf(board, thrower, weapon);
    const squares = distance(thrower.at, toward);
    if (rangeDie(squares, band) === null) return OUT_OF_RANGE;
    if (kind === 'grenade' && squares > THROWING_BANDS * band)
      return refuse('out-of-reach', 'That is too far to throw.');
    const input = taskFor(thrower.character, weapon.skill, THROW_DIFFICULTY, thrower.sheet.wounds);
    return {
      odds: mapOdds(oddsOf(lobTask, input), ({ by }) => by),
      roll: taskRoll(input, weapon.skill, 'Q37'),
      call: callOf(lobTask, input),
      attempt(referee, purpose) {
        const { result, by } = referee.roll(lobTask, input, { soldier: thrower.id, purpose });
        markResult(referee, thrower, weapon, result);
        return by;
      },
    };
  },
};

/** The gun that he could fire at nothing, to move (B17). */
export function unfiredThruster(situation: Situation<QualitySheet>): Thruster | undefined {
  const gun = directGun(situation.soldier);
  const weapon = weaponInHand(situation.soldier);
  if (!gun || !weapon || whyNotFire(situation, weapon)) return undefined;
  return { gun, mode: 'single', spend: (turn) => afterFiring(turn, weapon) };
}

function jammedWeapon(soldier: Trooper): Firearm | undefined {
  return readyWeapons(soldier).find((weapon) => isJammed(soldier, weapon));
}

/** Clearing a jam (Q6). */
export const clearJam: Action<QualitySheet> = {
  id: 'clear-jam',
  name: 'Clear jam',
  help: 'Get a jammed weapon working again. It takes no roll.',
  rule: 'Q6',
  purpose: 'reload',
  aimedAt: 'self',
  offered: ({ soldier }) => jammedWeapon(soldier) !== undefined,
  plan({ soldier, turn }) {
    const weapon = jammedWeapon(soldier);
    return simplePlan(soldier, {
      title: 'Clear jam',
      turn: afterAction(turn),
      change: { sheet: { jammed: soldier.sheet.jammed.filter((key) => key !== weapon?.key) } },
      note: {
        cue: 'reload',
        label: 'Cleared',
        text: `clears the jam in the ${weapon?.name}`,
        rule: 'Q6',
      },
    });
  },
};
