import { EM_RECOIL, increments } from '../../../battle/ballistics.ts';
import { type Modifier, modifiers } from '../../../dice/modifier.ts';
import { defineRule, type Rule } from '../../../dice/rule.ts';
import type { Fact } from '../../../memo/by-facts.ts';
import type { ArmourId } from '../../../roster/armour.ts';
import type { BladeId } from '../../../roster/kit.ts';
import { type FireMode, takesBipod, WEAPONS, type WeaponId } from '../../../roster/weapons.ts';
import { toHit } from './check.ts';
import { type Shield, UNGUARDED } from './location.ts';
import { armourModifier, type Hit, hit, hitForPoints, meleeWound, type Wound } from './wound.ts';

/** The facts of a shot. */
export type Shot = {
  readonly weapon: WeaponId;
  readonly skill: number;
  readonly squares: number;
  readonly mode: FireMode;
  readonly aimed: boolean;
  readonly prone: boolean;
  readonly zeroG: boolean;
  readonly em: boolean;
  /** From the shooter's wounds, as a positive number. */
  readonly penalty: number;
  readonly through: boolean;
  readonly armour: ArmourId;
  readonly cover: Shield;
  readonly exposed: boolean;
};

/** All that decides a shot's rolls, with whatever a ruleset adds. Distance counts by its increment. */
export function factsOf<Own extends Shot & Record<keyof Own, Fact>>(shot: Own): Fact[] {
  const facts: Fact[] = [];
  for (const name in shot) facts.push(name === 'squares' ? increments(shot) : shot[name]);
  return facts;
}

/** A shot with its modifiers worked out. */
export interface Strike extends Hit {
  readonly toHit: readonly Modifier[];
}

export type ShotResult = 'miss' | 'cover' | Wound;

export const ROUNDS_FIRED: Readonly<Record<FireMode, number>> = {
  single: 1,
  burst: 3,
  auto: 15,
  blind: 15,
};

export const BLIND_PENALTY = 5;
export const AIM_BONUS = 3;
export const BURST_WOUND = 2;
export const EM_WOUND = 2;
export const THROUGH_WOUND = -2;
const ROCKET_PENALTY = 3;
const SHOT_THROUGH: Readonly<Record<Shield, Shield>> = {
  full: 'partial',
  partial: 'none',
  none: 'none',
};

/** The Recoil that spoils his aim: more with EM assist (H4), less when prone (H17). */
export function recoilOf({ weapon, em, prone }: Pick<Shot, 'weapon' | 'em' | 'prone'>): number {
  const steadied = prone ? (takesBipod(weapon) ? 3 : 2) : 0;
  return Math.max(0, WEAPONS[weapon].recoil + (em ? EM_RECOIL : 0) - steadied);
}

/** An Aim counts only for a single shot or a burst (H12). */
export function isAimed({ aimed, mode }: Shot): boolean {
  return aimed && (mode === 'single' || mode === 'burst');
}

/** The two places where a ruleset that borrows the shot may differ from the printed one. */
interface Variant {
  readonly shift: number;
  readonly blindPenalty: number;
}

/** Works out a shot's modifiers by name (H7 to H12, H17, H18). */
export function prepareShot(
  shot: Shot,
  { shift, blindPenalty }: Variant = { shift: shot.skill, blindPenalty: BLIND_PENALTY },
): Strike {
  const { weapon, mode } = shot;
  return {
    toHit: modifiers({
      skill: shot.skill,
      aim: isAimed(shot) ? AIM_BONUS : 0,
      range: -increments(shot),
      recoil: mode === 'burst' || mode === 'auto' ? -recoilOf(shot) : 0,
      blind: mode === 'blind' ? -blindPenalty : 0,
      rocket: WEAPONS[weapon].class === 'rocket' ? -ROCKET_PENALTY : 0,
      wounds: -shot.penalty,
    }),
    guard: { shield: shot.through ? SHOT_THROUGH[shot.cover] : shot.cover, exposed: shot.exposed },
    shift,
    wound: [
      ...modifiers({
        weapon: WEAPONS[weapon].wound,
        burst: mode === 'burst' ? BURST_WOUND : 0,
        'EM assist': shot.em ? EM_WOUND : 0,
        'through cover': shot.through ? THROUGH_WOUND : 0,
      }),
      ...armourModifier(shot.armour),
    ],
  };
}

/** A blow in melee, which ignores cover and is never moved (H24). */
export function prepareBlow(blow: {
  readonly skill: number;
  readonly penalty: number;
  readonly blade: BladeId | 'unarmed';
  readonly armour: ArmourId;
}): Strike {
  return {
    toHit: modifiers({ skill: blow.skill, wounds: -blow.penalty }),
    guard: UNGUARDED,
    shift: 0,
    wound: meleeWound(blow.blade, blow.armour),
  };
}

function defineStrike<Result>(
  id: string,
  landed: Rule<Hit, Result>,
): Rule<Strike, 'miss' | Result> {
  return defineRule({
    id,
    number: 'H7',
    run: ({ guard, shift, wound, ...attack }, dice) =>
      dice.apply(toHit, attack.toHit) ? dice.apply(landed, { guard, shift, wound }) : 'miss',
  });
}

/** An attack from its roll to the wound (H7 to H20). */
export const strike: Rule<Strike, ShotResult> = defineStrike('d20.strike', hit);

/** The same against one who is not a hero, to the hit points that he loses. */
export const strikeForPoints = defineStrike('d20.strike-for-points', hitForPoints);

/** Whether no part of the target can be reached. */
export function isShutOut({ guard }: Strike): boolean {
  return guard.shield === 'full' && !guard.exposed;
}

export function isBodyHit(result: ShotResult | number): boolean {
  return result !== 'miss' && result !== 'cover';
}
