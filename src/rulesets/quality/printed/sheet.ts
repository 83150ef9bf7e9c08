import type { Option } from '../../../battle/action.ts';
import type { Armed } from '../../../battle/armed.ts';
import { pointsForSteps, stepsCarried, type Toll } from '../../../battle/damage.ts';
import type { Referee } from '../../../battle/referee.ts';
import { type Motion, NO_MOMENTUM } from '../../../battle/ruleset.ts';
import type { Soldier, SoldierId } from '../../../battle/state.ts';
import { armsOf } from '../../../roster/arms.ts';
import type { Character } from '../../../roster/character.ts';
import { type Nerves, STEADY_NERVES } from '../nerves.ts';
import { type Constitution, lethalWounds } from '../rules/damage.ts';
import { dieOf } from '../rules/dice.ts';

export interface QualitySheet extends Nerves, Armed {
  readonly wounds: number;
  /** The weapons that a botch has jammed, by `Firearm.key` (Q6). */
  readonly jammed: readonly string[];
  /** Until his next turn (Q10). */
  readonly evading: boolean;
  /** Every hand weapon uses the close band (Q12). */
  readonly shortRanges: boolean;
  /** The air target that a vehicle's missiles are locked on (Q27). */
  readonly lock: SoldierId | null;
}

export type Trooper = Soldier<QualitySheet>;

export const SHORT_RANGES: Option = {
  id: 'short-ranges',
  name: 'Short ranges',
  help: 'Every hand weapon uses the close range band, so distance tells on a small map.',
};

export function woundsToKill(character: Character): number {
  return lethalWounds(dieOf(character, 'physique'));
}

export function qualitySheet(character: Character, options: readonly string[]): QualitySheet {
  return {
    ...STEADY_NERVES,
    guns: armsOf(character),
    grenades: character.grenades,
    wounds: stepsCarried(character, woundsToKill(character)),
    jammed: [],
    evading: false,
    shortRanges: options.includes(SHORT_RANGES.id),
    lock: null,
  };
}

export function changeSheet(referee: Referee, id: SoldierId, sheet: Partial<QualitySheet>): void {
  referee.change(id, { sheet });
}

export function constitutionOf({ character, sheet }: Trooper): Constitution {
  return { physique: dieOf(character, 'physique'), wounds: sheet.wounds };
}

export function qualityToll({ character, status, sheet }: Trooper): Toll {
  const damage = pointsForSteps(character, sheet.wounds, woundsToKill(character));
  return { damage, state: status === 'dead' ? 'dead' : 'living' };
}

export const QUALITY_MOTION: Motion = {
  ...NO_MOMENTUM,
  unsettled: ({ inPosition }: QualitySheet) => (inPosition ? { inPosition: false } : null),
};
