import { defineRule } from '../../../dice/rule.ts';
import { type Check, holdsOff, skillRoll } from './check.ts';
import { type Damage, damageRoll } from './damage.ts';
import { criticalHit, decoy, harmless, type Strike, strikeOf } from './dogfight.ts';

export interface Homing {
  readonly missile: Check;
  /** Null when no decoy is dropped. */
  readonly ecm: Check | null;
  readonly damage: Damage;
}

/** A guided missile rolls its own SN. One that hits deals its rolled damage, and may be critical (U28). */
export const guidedMissile = defineRule<Homing, Strike>({
  id: '2d6.guided-missile',
  number: 'U28',
  run({ missile, ecm, damage }, dice) {
    if (ecm) {
      const fate = dice.apply(decoy, {
        missile: missile.number,
        missileModifiers: missile.modifiers,
        ecm: ecm.number,
        ecmModifiers: ecm.modifiers,
      });
      if (fate !== 'hit') return harmless(fate);
    } else if (dice.apply(skillRoll, missile).pass === 0) return harmless('miss');
    const points = dice.apply(damageRoll, damage);
    return { hit: 'solid', damage: points, critical: dice.apply(criticalHit, null) };
  },
});

export interface Unguided {
  readonly gunnery: Check;
  /** Null unless a still target moves after the launch. */
  readonly dodge: Check | null;
  readonly damage: Damage;
}

/** An unguided missile fires as gunnery, and a still target that then moves resists it (U27, U7). */
export const unguidedMissile = defineRule<Unguided, Strike>({
  id: '2d6.unguided-missile',
  number: 'U27',
  run({ gunnery, dodge, damage }, dice) {
    const shot = dice.apply(skillRoll, gunnery);
    if (shot.pass === 0) return harmless('miss');
    const isDodged = dodge !== null && holdsOff(dice.apply(skillRoll, dodge), shot);
    return isDodged ? harmless('dodged') : strikeOf(shot, damage, dice);
  },
});
