import { z } from 'zod';
import { maximumDamage } from '../../battle/damage.ts';
import { ABILITIES, type Character, type Quality, type Skill } from '../../roster/character.ts';
import { AFTEREFFECT_IDS, type AftereffectId } from '../../rulesets/d20/rules/aftereffect.ts';
import { counted } from '../../words/amounts.ts';
import type { Hand } from '../hand.ts';

/** From the poorest (U16). */
export const CARES = ['none', 'field', 'sickbay', 'hospital'] as const;
export type Care = (typeof CARES)[number];

export const CARE_NAMES: Readonly<Record<Care, string>> = {
  none: 'No nursing',
  field: 'Field care',
  sickbay: 'Sickbay',
  hospital: 'Hospital',
};

/** The days on which nothing heals, unless he has First Aid (U16). */
const UNDRESSED_DAYS = { wound: 4, burn: 6 } as const;

/** What a wound has left on him for good (H23). */
export interface Injury {
  readonly id: AftereffectId;
  /** The abilities of which it took a level. */
  readonly lowered: readonly (Quality | Skill)[];
}

export interface Health {
  /** In the points of U10, whatever the ruleset. */
  readonly damage: number;
  /** The days until his wounds begin to heal without First Aid (U16). */
  readonly undressed: number;
  /** First Aid has failed him today. */
  readonly hasHadAid: boolean;
  /** The days of fever or infection to come, on which nothing heals (H23). */
  readonly setback: number;
  /** In a coma, the days that he has left (U14). */
  readonly coma: number | null;
  readonly death: { readonly fate: string; readonly isFinal: boolean } | null;
  readonly injuries: readonly Injury[];
}

export const UNHURT: Health = {
  damage: 0,
  undressed: 0,
  hasHadAid: false,
  setback: 0,
  coma: null,
  death: null,
  injuries: [],
};

const count = z.int().min(0).max(99);

export const healthSchema: z.ZodType<Health> = z.object({
  damage: count,
  undressed: count,
  hasHadAid: z.boolean(),
  setback: count,
  coma: count.min(1).nullable(),
  death: z.object({ fate: z.string().max(200), isFinal: z.boolean() }).nullable(),
  injuries: z
    .array(z.object({ id: z.enum(AFTEREFFECT_IDS), lowered: z.array(z.enum(ABILITIES)) }))
    .max(AFTEREFFECT_IDS.length),
});

export function withHealth(hand: Hand, change: Partial<Health>): Hand {
  return { ...hand, health: { ...hand.health, ...change } };
}

export function isDead({ health }: Hand): boolean {
  return health.death !== null;
}

/** The rest of a sentence that begins with his name. */
export function fateOf({ health }: Hand): string {
  return health.death?.fate ?? 'lives';
}

/** Alive and awake, so that he can work and board, however hurt. */
export function isFit(hand: Hand): boolean {
  return !isDead(hand) && hand.health.coma === null;
}

/** Whether a day's care would do something for him. */
export function isHurt(hand: Hand): boolean {
  return !isDead(hand) && hand.health.damage > 0;
}

export function maximumOf({ character }: Hand): number {
  return maximumDamage(character);
}

export function damageOf({ health }: Hand): number {
  return health.damage;
}

/** The most damage that he can have and be awake. */
export function bearableOf(hand: Hand): number {
  return maximumOf(hand) - 1;
}

export function describeHealth(hand: Hand): string {
  const { damage, coma, undressed, setback } = hand.health;
  if (isDead(hand)) return 'Dead';
  if (coma !== null) return `In a coma, ${counted(coma, 'day')} to live`;
  if (damage === 0) return 'Unhurt';
  const troubles = [undressed > 0 && 'needs First Aid', setback > 0 && 'feverish'];
  return [`${damage} of ${maximumOf(hand)} damage`, ...troubles].filter(Boolean).join(', ');
}

/** As he starts a battle, with the damage that he still has (A23). */
export function fieldedAs(hand: Hand): Character {
  const damage = Math.min(damageOf(hand), bearableOf(hand));
  return damage > 0 ? { ...hand.character, damage } : hand.character;
}

/** A new wound that never fells him. Nothing heals until it is dressed, or its days are up (U16). */
export function hurt(
  hand: Hand,
  points: number,
  kind: keyof typeof UNDRESSED_DAYS = 'wound',
): Hand {
  if (points <= 0 || !isFit(hand)) return hand;
  return withHealth(hand, {
    damage: Math.min(bearableOf(hand), damageOf(hand) + points),
    undressed: Math.max(hand.health.undressed, UNDRESSED_DAYS[kind]),
    hasHadAid: false,
  });
}

/** Dead, and past reviving. */
export function killed(hand: Hand, fate: string): Hand {
  return withHealth(hand, { damage: maximumOf(hand), coma: null, death: { fate, isFinal: true } });
}
