import type { BodyPart } from '../../../battle/prospect.ts';
import { defineRule } from '../../../dice/rule.ts';

export type Shield = 'none' | 'partial' | 'full';

/** What stands between an attack and the body. */
export interface Guard {
  readonly shield: Shield;
  /** His head, arms and shoulders are out of it (H15). */
  readonly exposed: boolean;
}

export const UNGUARDED: Guard = { shield: 'none', exposed: true };

/** The table of H19: each part's highest face, and what it adds to the wound. */
export const PARTS: Readonly<Record<BodyPart, { readonly upTo: number; readonly wound: number }>> =
  {
    arms: { upTo: 4, wound: -1 },
    legs: { upTo: 8, wound: 0 },
    shoulders: { upTo: 10, wound: 0 },
    torso: { upTo: 18, wound: 1 },
    head: { upTo: 20, wound: 1 },
  };

const BODY_PARTS = Object.keys(PARTS) as BodyPart[];

export function partAt(face: number): BodyPart {
  return BODY_PARTS.find((part) => face <= PARTS[part].upTo) ?? 'head';
}

/** What shields one part (H15, H16). */
export function shieldOf({ shield, exposed }: Guard, part: BodyPart): Shield {
  return exposed && part !== 'torso' && part !== 'legs' ? 'none' : shield;
}

export interface LocationInput {
  readonly guard: Guard;
  /** How far the attacker may move the number. */
  readonly shift: number;
}

/** Where a hit lands. A shift seeks an unshielded part, and then the worst wound (H19). */
export const location = defineRule<LocationInput, BodyPart>({
  id: 'd20.location',
  number: 'H19',
  run({ guard, shift }, dice) {
    const face = dice.roll(20);
    const merit = (part: BodyPart): number =>
      (shieldOf(guard, part) === 'none' ? 10 : 0) + PARTS[part].wound;
    let best = partAt(face);
    for (let by = 1; by <= shift; by++) {
      for (const moved of [Math.max(1, face - by), Math.min(20, face + by)]) {
        if (merit(partAt(moved)) > merit(best)) best = partAt(moved);
      }
    }
    return best;
  },
  tell({ guard }, [face = 0], part) {
    const where = partAt(face) === part ? part : `${partAt(face)}, moved to the ${part}`;
    const shield = shieldOf(guard, part);
    if (shield === 'none') return `Location ${face}: ${where}`;
    return `Location ${face}: ${where}, ${shield === 'full' ? 'stopped by' : 'behind partial'} cover`;
  },
});

export const THROUGH_PARTIAL_UP_TO = 3;

/** Whether a hit gets through partial cover (H16). */
export const partialCover = defineRule<null, boolean>({
  id: 'd20.partial-cover',
  number: 'H16',
  run: (_, dice) => dice.roll(6) <= THROUGH_PARTIAL_UP_TO,
  tell: (_, [face], through) =>
    `${face}, through on 1 to ${THROUGH_PARTIAL_UP_TO}: ${through ? 'through' : 'stopped by cover'}`,
});
