import type { RollLine } from '../../../battle/prospect.ts';
import { nameOf } from '../../../roster/character.ts';
import {
  type Constitution,
  type DamageInput,
  type HeavyInput,
  lethalWounds,
  woundsText,
} from '../rules/damage.ts';
import { dieName } from '../rules/dice.ts';
import type { CoverKind, FireInput } from '../rules/fire.ts';
import { isHeavy, multipliedDie } from '../rules/gear.ts';
import type { Penetration } from '../rules/vehicle.ts';
import type { Firearm } from './firearms.ts';

function existing(...dice: readonly number[]): number[] {
  return dice.filter((size) => size > 0);
}

export function fireLine(
  { quality, skill, range, cover, guided }: FireInput,
  weapon: Firearm,
): RollLine {
  const limit =
    weapon.cap === undefined
      ? ''
      : `, at most its ${guided ? 'guidance' : 'fire control'} d${weapon.cap}`;
  return {
    dice: existing(quality, skill),
    headline: `Beat ${guided ? 'ECM' : 'range'} d${range}${cover ? ` and cover d${cover}` : ''}`,
    detail: `Combat ${dieName(quality)}, ${nameOf(weapon.skill)} ${dieName(skill)}${limit}`,
    rule: weapon.cap === undefined ? 'Q13' : 'Q27',
  };
}

export function damageLine(
  harm: DamageInput | HeavyInput,
  when: string,
  cover: CoverKind,
): RollLine {
  const impact = multipliedDie(harm.impact, harm.multiplier);
  const against = `against armour d${harm.armour}${cover === 'none' ? '' : `, shifted by ${cover} cover`}`;
  if (isHeavy(harm)) {
    return {
      dice: [harm.impact],
      headline: `${when}: class ${harm.size} impact`,
      detail: `${impact} ${against}; at least ${woundsText(harm.size)}`,
      rule: 'Q26',
    };
  }
  const count = harm.firepowerDie ? `d${harm.firepowerDie}` : harm.firepower;
  return {
    dice: existing(harm.impact),
    headline: `${when}: ${count} × impact ${impact}`,
    detail: against,
    rule: 'Q14',
  };
}

export function consciousnessLine({ physique, wounds }: Constitution): RollLine {
  const detail = `he has ${woundsText(wounds)}, and ${lethalWounds(physique)} kill`;
  return {
    dice: existing(physique),
    headline: 'If wounded, he must beat his wounds',
    detail,
    rule: 'Q16',
  };
}

export function penetrationLine(hit: Penetration | null, aspect: string): RollLine {
  if (!hit)
    return {
      dice: [],
      headline: 'No effect',
      detail: `small arms cannot harm its ${aspect} armour`,
      rule: 'Q28',
    };
  return {
    dice: [hit.impact],
    headline: `Impact ${multipliedDie(hit.impact, hit.multiplier)}, doubled on a major`,
    detail: `against ${aspect} armour ${multipliedDie(hit.armour, hit.armourMultiplier)}: higher disables, over double destroys`,
    rule: 'Q28',
  };
}
