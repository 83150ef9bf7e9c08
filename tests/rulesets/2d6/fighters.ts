import { ROLL_UNDER } from '../../../src/rulesets/2d6/index.ts';
import { TROOPER, table } from '../../table.ts';

/**
 * A table under Roll-Under. A trooper has attributes of 9, MD 27, SN 10 to shoot or throw and
 * Dodge 7, and his rifle deals 3d6−1 through a vest.
 */
export const fight = (picture: string, soldiers = {}, rest = {}) =>
  table(picture, { ruleset: ROLL_UNDER, soldiers, ...rest });

export const skilled = (levels) => ({ levels: { ...TROOPER.levels, ...levels } });
export const armed = (id: string, ...mods: string[]) => ({ weapons: [{ id, rounds: 1, mods }] });

/** Melee SN 10, and 2d6+5 on one like himself. */
export const SWORDSMAN = { ...skilled({ melee: 3 }), weapons: [], kit: ['sword'], armour: 'none' };

export const FIRE = { action: 'fire', target: 1 };
export const STRIKE = { action: 'melee', target: 1 };
export const KNIFE = { action: 'throw-knife', target: 1 };
export const PICK_UP = { action: 'pick-up' };

/** A roll that passes SN 10 by 3. */
export const SEVEN = [3, 4];
export const FUMBLE = [6, 6, 6, 5];
