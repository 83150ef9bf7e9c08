import { type Modifier, modifiers, showSum, total } from '../../../dice/modifier.ts';
import { defineRule, type Rule } from '../../../dice/rule.ts';
import { ARMOUR, type ArmourId } from '../../../roster/armour.ts';
import type { BladeId } from '../../../roster/kit.ts';
import { bladeName } from '../../../roster/kit.ts';
import { counted, countedOrNo } from '../../../words/amounts.ts';
import { type LocationInput, location, PARTS, partialCover, shieldOf } from './location.ts';

/** `none` is a hit that armour stopped. */
export type Wound = 'none' | 'light' | 'severe' | 'mortal';

/** What each way of fighting hand to hand adds to a wound (H24). */
export const MELEE_WOUND: Readonly<Record<BladeId | 'unarmed', number>> = {
  unarmed: -1,
  knife: 1,
  sword: 1,
  bayonet: 1,
  'power-blade': 3,
};

export const WOUND_FROM = { light: 1, severe: 5, mortal: 8 } as const;

/** The severity of a hit, read on the heroes' table (H20). */
export const severity = defineRule<readonly Modifier[], Wound>({
  id: 'd20.severity',
  number: 'H20',
  run(list, dice) {
    const sum = dice.roll(8) + total(list);
    if (sum >= WOUND_FROM.mortal) return 'mortal';
    if (sum >= WOUND_FROM.severe) return 'severe';
    return sum >= WOUND_FROM.light ? 'light' : 'none';
  },
  tell: (list, [face = 0], wound) =>
    `Severity ${showSum(face, list)}: ${wound === 'none' ? 'no' : wound} wound`,
});

/** The severity of a hit, as hit points lost (H20). */
export const pointsLost = defineRule<readonly Modifier[], number>({
  id: 'd20.points-lost',
  number: 'H20',
  run: (list, dice) => Math.max(0, dice.roll(8) + total(list)),
  tell: (list, [face = 0], points) =>
    `Severity ${showSum(face, list)}: ${countedOrNo(points, 'hit point')} lost`,
});

export interface Hit extends LocationInput {
  readonly wound: readonly Modifier[];
}

export function armourModifier(armour: ArmourId): Modifier[] {
  return modifiers({ [ARMOUR[armour].name.toLowerCase()]: ARMOUR[armour].wound });
}

/** What a blow adds to the wound, and what armour takes off (H24). */
export function meleeWound(weapon: BladeId | 'unarmed', armour: ArmourId): Modifier[] {
  return [...modifiers({ [bladeName(weapon)]: MELEE_WOUND[weapon] }), ...armourModifier(armour)];
}

function defineHit<Result>(
  id: string,
  harm: Rule<readonly Modifier[], Result>,
): Rule<Hit, 'cover' | Result> {
  return defineRule({
    id,
    number: 'H19',
    run({ guard, shift, wound }, dice) {
      const part = dice.apply(location, { guard, shift });
      const shield = shieldOf(guard, part);
      if (shield === 'full' || (shield === 'partial' && !dice.apply(partialCover, null)))
        return 'cover';
      return dice.apply(harm, [...wound, ...modifiers({ [part]: PARTS[part].wound })]);
    },
  });
}

/** What a hit does: where it lands, whether cover stops it, and how bad it is (H16, H19, H20). */
export const hit = defineHit('d20.hit', severity);
export const hitForPoints = defineHit('d20.hit-for-points', pointsLost);

/** The rounds that a mortally wounded soldier has left (H22). */
export const bleeding = defineRule<null, number>({
  id: 'd20.bleeding',
  number: 'H22',
  run: (_, dice) => dice.roll(12),
  tell: (_, __, rounds) => `${counted(rounds, 'round')} to live, unless treated`,
});
