import { type Armed, heldGun } from '../../battle/armed.ts';
import type { Learner } from '../../battle/experience.ts';
import type { Referee } from '../../battle/referee.ts';
import { type Motion, NO_MOMENTUM } from '../../battle/ruleset.ts';
import type { Soldier, SoldierId } from '../../battle/state.ts';
import type { Square } from '../../grid/square.ts';
import { type Arm, armsOf } from '../../roster/arms.ts';
import type { Character } from '../../roster/character.ts';
import { type BladeId, bestBlade, type KitId } from '../../roster/kit.ts';

export const GUARDS = ['dodge', 'parry', 'stand'] as const;

/** A weapon that he has dropped or thrown. A gun takes its underbarrel with it. */
export type Mislaid = { readonly at: Square } & (
  | { readonly blade: KitId & BladeId }
  | { readonly guns: readonly Arm[] }
);

export interface RollUnderSheet extends Armed, Learner {
  readonly damage: number;
  /** He has a toxin's lesser symptoms (U17). */
  readonly sickened: boolean;
  /** His standing order (U7). */
  readonly guard: (typeof GUARDS)[number];
  /** A failed dodge costs the attack of the turn to come, which is `due` once it has begun (U8). */
  readonly offBalance: 'coming' | 'due' | null;
  /** What he still has of his kit. */
  readonly kit: readonly KitId[];
  readonly mislaid: readonly Mislaid[];
}

export type Fighter = Soldier<RollUnderSheet>;

export function rollUnderSheet(character: Character): RollUnderSheet {
  const { grenades, kit, damage = 0 } = character;
  return {
    guns: armsOf(character),
    grenades,
    kit,
    damage,
    experience: {},
    sickened: false,
    guard: 'parry',
    offBalance: null,
    mislaid: [],
  };
}

export function changeSheet(referee: Referee, id: SoldierId, sheet: Partial<RollUnderSheet>): void {
  referee.change(id, { sheet });
}

export function bladeOf(fighter: Fighter): BladeId | undefined {
  return bestBlade(fighter.sheet.kit, heldGun(fighter));
}

export const PLAIN_MOTION: Motion = { ...NO_MOMENTUM, unsettled: () => null };
