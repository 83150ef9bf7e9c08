import { modifiers } from '../../../dice/modifier.ts';
import { type Dice, defineRule } from '../../../dice/rule.ts';
import { counted } from '../../../words/amounts.ts';
import { difficultyModifier, plainCheck, rollTwo, skillRoll } from './check.ts';

/** A hit that deals more than his Endurance calls for a roll, less the excess (U12). */
export const knockout = defineRule<
  { readonly endurance: number; readonly damage: number },
  'stands' | 'out'
>({
  id: '2d6.knockout',
  number: 'U12',
  run({ endurance, damage }, dice) {
    if (damage <= endurance) return 'stands';
    const input = plainCheck(endurance, modifiers({ excess: endurance - damage }));
    return dice.apply(skillRoll, input).pass > 0 ? 'stands' : 'out';
  },
  tell: ({ endurance, damage }) =>
    damage > endurance
      ? `${damage} is over his Endurance of ${endurance}, so he rolls to stay up`
      : '',
});

/** A poison stronger than his Endurance has its full effect unless he makes a Hard roll (U17). */
export const poison = defineRule<
  { readonly endurance: number; readonly strength: number },
  'lesser' | 'full'
>({
  id: '2d6.poison',
  number: 'U17',
  run({ endurance, strength }, dice) {
    if (strength <= endurance) return 'lesser';
    return dice.apply(skillRoll, plainCheck(endurance, [difficultyModifier('Hard')])).pass > 0
      ? 'lesser'
      : 'full';
  },
  tell: ({ endurance, strength }) =>
    `A toxin of strength ${strength} against Endurance ${endurance}: ${strength > endurance ? 'he rolls to resist it' : 'lesser symptoms'}`,
});

/** The most days that a coma lasts (U14). */
export const coma = defineRule<{ readonly endurance: number }, number>({
  id: '2d6.coma',
  number: 'U14',
  run: ({ endurance }, dice) => Math.max(1, endurance - rollTwo(dice)),
  tell: ({ endurance }, [first = 0, second = 0], days) =>
    `Endurance ${endurance} less ${first + second}, and at least 1: ${counted(days, 'day')}`,
});

export const WORST_PENALTY = 5;

/** What damage takes from every skill roll: 1 for each sixth of his maximum (U11). */
export function injuryPenalty(damage: number, maximum: number): number {
  return Math.min(WORST_PENALTY, Math.floor((6 * damage) / maximum));
}

/** What a hit has to overcome. */
export interface Frame {
  readonly endurance: number;
  /** The damage that would put him in a coma. */
  readonly left: number;
  /** The strength of a toxin that the hit delivers, or 0. */
  readonly toxin: number;
}

export type Upshot = 'stands' | 'sickened' | 'out' | 'poisoned' | 'coma';

/** What so much damage does to him, beyond its points (U12, U14, U17). */
export function upshotOf(dice: Dice, { endurance, left, toxin }: Frame, damage: number): Upshot {
  if (damage >= left) return 'coma';
  if (dice.apply(knockout, { endurance, damage }) === 'out') return 'out';
  if (toxin === 0 || damage === 0) return 'stands';
  return dice.apply(poison, { endurance, strength: toxin }) === 'full' ? 'poisoned' : 'sickened';
}
