import { increments } from '../../../battle/ballistics.ts';
import { defineRule } from '../../../dice/rule.ts';
import {
  BLIND_PENALTY,
  isAimed,
  isBodyHit,
  isShutOut,
  prepareShot,
  recoilOf,
  type Shot,
  type ShotResult,
  type Strike,
  strike,
} from '../../d20/rules/shot.ts';
import { d4ShiftedUp } from '../../quality/rules/dice.ts';
import { coverDie, type NerveInput, nerveRoll } from './nerve.ts';

/** The facts of a shot, with those that its nerve roll adds. */
export type FusedShot = Shot & {
  readonly quality: number;
  readonly soft: boolean;
  readonly inPosition: boolean;
  /** A cone covers him but cannot attack him (F5). */
  readonly nerveOnly: boolean;
};

/** The rolls of a shot. Either may be missing: no part can be hit, or it is too far to unnerve. */
export interface Fire {
  readonly strike: Strike | null;
  readonly nerve: NerveInput | null;
}

/** What an attack did. Any hit on the body suppresses (F3). */
export interface Harm {
  readonly result: ShotResult;
  readonly suppressed: boolean;
}

export type Verdict = 'miss' | 'suppressed' | 'light' | 'severe' | 'mortal';

export function verdictOf({ result, suppressed }: Harm): Verdict {
  if (result === 'light' || result === 'severe' || result === 'mortal') return result;
  return suppressed ? 'suppressed' : 'miss';
}

/** Hard d20's shot as F2, F4, F5 and F8 alter it. */
export function prepareFire(shot: FusedShot): Fire {
  const prepared = prepareShot(shot, {
    shift: isAimed(shot) ? shot.skill : 0,
    blindPenalty: Math.max(BLIND_PENALTY, recoilOf(shot)),
  });
  const range = d4ShiftedUp(increments(shot));
  const cover = coverDie(shot.cover, shot.soft || shot.through, shot.inPosition);
  return {
    strike: shot.nerveOnly || isShutOut(prepared) ? null : prepared,
    nerve: range === null ? null : { quality: shot.quality, range, cover },
  };
}

/** A shot, and the nerve roll if it does not hit the body (F3 to F5). */
export const fire = defineRule<Fire, Harm>({
  id: 'fused.fire',
  number: 'F5',
  run({ strike: rolls, nerve }, dice) {
    const result = rolls ? dice.apply(strike, rolls) : 'cover';
    return {
      result,
      suppressed: isBodyHit(result) || (nerve !== null && dice.apply(nerveRoll, nerve)),
    };
  },
  tell: ({ strike: rolls }) =>
    rolls ? '' : 'He shows nothing to hit, so only his nerve is tested',
});
