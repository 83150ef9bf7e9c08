import type { Action, Situation } from '../../../../battle/action.ts';
import { type RangedAttack, rangedProspects } from '../../../../battle/actions/direct-fire.ts';
import { isRefusal, refuse } from '../../../../battle/command.ts';
import { type Mark, marksInSight, NO_LINE } from '../../../../battle/marks.ts';
import { isAirborne } from '../../../../battle/mobility.ts';
import { gated } from '../../../../battle/restrictions.ts';
import { simplePlan } from '../../../../battle/simple-plan.ts';
import { afterAction } from '../../../../battle/spending.ts';
import { callOf } from '../../../../dice/call.ts';
import { chanceThat, oddsOf } from '../../../../dice/odds.ts';
import type { MountId } from '../../../../roster/vehicles.ts';
import { lockOn } from '../../rules/fire.ts';
import { mainGun, missileRack } from '../firearms.ts';
import { changeSheet, type QualitySheet } from '../sheet.ts';
import { NO_ECM, shotWith } from '../shots.ts';

function mount(id: MountId | undefined): ReturnType<RangedAttack<QualitySheet>['weaponOf']> {
  return id && { id, mods: [], recoil: 0 };
}

export const MOUNTED_FIRE: RangedAttack<QualitySheet> = {
  id: 'fire-mount',
  name: 'Main gun',
  help: 'A heavy weapon. The gunner’s skill die is no larger than the fire control’s.',
  rule: 'Q27',
  weaponOf: ({ character }) => mount(character.vehicle?.gun?.id),
  attack(sighted) {
    const weapon = mainGun(sighted.shooter);
    return weapon ? shotWith(weapon, sighted) : NO_LINE;
  },
};

export const GUIDED_FIRE: RangedAttack<QualitySheet> = {
  id: 'missile',
  name: 'Missile',
  help: 'A guided shot, against the target’s ECM in place of range. An air target needs a lock first.',
  rule: 'Q27',
  weaponOf: ({ character }) => mount(character.vehicle?.missiles && 'missile'),
  attack(sighted) {
    const { shooter, target } = sighted;
    const weapon = missileRack(shooter);
    if (!weapon) return NO_LINE;
    if (isAirborne(target) && shooter.sheet.lock !== target.id)
      return refuse('no-target', 'An air target needs a lock first.');
    const shot = shotWith(weapon, sighted);
    if (isRefusal(shot) || !isAirborne(target)) return shot;
    return {
      ...shot,
      resolve(referee) {
        changeSheet(referee, shooter.id, { lock: null });
        shot.resolve(referee);
      },
    };
  },
};

function unlocked(situation: Situation<QualitySheet>): Mark<QualitySheet>[] {
  return marksInSight(situation).filter(
    ({ target }) => isAirborne(target) && target.id !== situation.soldier.sheet.lock,
  );
}

const NOTHING_ALOFT = refuse(
  'no-target',
  'It takes an air target in sight, with no lock on it yet.',
);

/** Locking a guided weapon on an air target (Q27). The lock lasts for one missile (A13). */
export const lockOnAction: Action<QualitySheet> = {
  id: 'lock-on',
  name: 'Lock on',
  help: 'Roll guidance against an air target’s ECM. A lock lasts until a missile is fired at it.',
  rule: 'Q27',
  purpose: 'aim',
  aimedAt: 'enemy',
  offered: ({ soldier }) => missileRack(soldier) !== undefined,
  barred: (situation) => (unlocked(situation).length > 0 ? null : NOTHING_ALOFT),
  orders: (situation) => unlocked(situation).map(({ target }) => ({ target: target.id })),
  plan(situation, order) {
    const { view, soldier, turn } = situation;
    const mark = unlocked(situation).find(({ target }) => target.id === order.target);
    const guidance = missileRack(soldier)?.cap;
    if (!mark || !guidance) return NOTHING_ALOFT;
    const { target, line } = mark;
    const input = { guidance, ecm: target.character.vehicle?.ecm ?? NO_ECM };
    const locked = simplePlan(soldier, {
      title: 'Lock on',
      turn: afterAction(turn),
      change: { sheet: { lock: target.id } },
      note: {
        cue: 'lock',
        label: 'Locked on',
        text: `has a lock on ${target.character.name}`,
        rule: 'Q27',
      },
    });
    const prospects = rangedProspects([GUIDED_FIRE], view.board, locked.after, target);
    const gate = {
      text: `Guidance d${guidance} must beat ECM d${input.ecm}`,
      chance: chanceThat(oddsOf(lockOn, input), Boolean),
      call: callOf(lockOn, input),
      rule: 'Q27',
    };
    const occasion = {
      soldier: soldier.id,
      against: target.id,
      purpose: `tries for a lock on ${target.character.name}`,
    };
    return gated(
      {
        ...locked,
        line: { from: line.origin, to: target.at },
        prospects: prospects.map((each) => ({ ...each, when: 'later' })),
      },
      gate,
      (referee) => referee.roll(lockOn, input, occasion),
      locked.turn,
    );
  },
};
