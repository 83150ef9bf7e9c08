import type { Legend } from '../../battle/prospect.ts';
import type { Facts } from '../../dice/call.ts';
import { ARMOUR, ARMOUR_IDS } from '../../roster/armour.ts';
import { BLADES_BEST_FIRST } from '../../roster/kit.ts';
import { isExplosive, WEAPON_IDS, WEAPONS, type WeaponId } from '../../roster/weapons.ts';
import { DIE_BY_LEVEL } from '../../rulesets/quality/rules/dice.ts';
import type { CoverKind } from '../../rulesets/quality/rules/fire.ts';
import { die, flag, type Input, length, oneOf, optional } from '../inputs.ts';
import { toned } from '../legends.ts';

export function weaponName(id: WeaponId): string {
  return WEAPONS[id].name;
}

export const GUN_IDS = WEAPON_IDS.filter((id) => !isExplosive(id));
export const GUN = oneOf('Weapon', GUN_IDS, weaponName);
export const WORN = optional(
  oneOf('Armour', ARMOUR_IDS, (id) => ARMOUR[id].name),
  'none',
);
export const BLADE = optional(
  oneOf('Weapon', ['unarmed', ...BLADES_BEST_FIRST.toReversed()]),
  'unarmed',
);
export const SQUARES = length('Range, in squares', 1000, [1, 40]);
export const ZERO_G = flag('Zero g');
export const EXTENT = optional(oneOf('Cover', ['none', 'partial', 'full']), 'none');
export const SOFT = flag('The cover is soft');
export const COVER_KIND = optional(oneOf<CoverKind>('Cover', ['none', 'soft', 'hard']), 'none');

export function levelDie(label: string): Input<number> {
  return die(label, DIE_BY_LEVEL);
}

export function realDie(label: string): Input<number> {
  return die(
    label,
    DIE_BY_LEVEL.filter((size) => size > 0),
  );
}

export function dieOrNone(label: string): Input<number> {
  return optional(die(label, DIE_BY_LEVEL, 'None'), 0);
}

export const COMBAT_DIE = levelDie('Combat die');

/** For a rule whose battles hand over all of its inputs as facts. */
export function fromFacts(_: unknown, facts: Facts): Facts {
  return facts;
}

/** What the rules share that put two soldiers in order. */
export const WHO_IS_FIRST: {
  readonly legend: Legend<string>;
  answer(order: readonly number[]): string;
} = {
  legend: toned({ second: 'neutral', first: 'good' }),
  answer: ([leader]) => (leader === 0 ? 'first' : 'second'),
};

export const ENTRANTS = ['He', 'His rival'] as const;
