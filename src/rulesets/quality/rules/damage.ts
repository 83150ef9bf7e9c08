import { defineRule, type Rule } from '../../../dice/rule.ts';
import { countedOrNo } from '../../../words/amounts.ts';
import { dieName, openShift, rollLevel, shownBy } from './dice.ts';
import type { CoverKind } from './fire.ts';
import { type Firepower, multipliedFace, type Ordnance } from './gear.ts';

export interface DamageInput extends Firepower {
  readonly armour: number;
}

const COVER_SHIFT: Readonly<Record<CoverKind, number>> = { none: 0, soft: 1, hard: 2 };

/** Cover as an open shift of the armour die. It never changes a multiplier (Q15). */
export function behindCover<Input extends { readonly armour: number; readonly impact: number }>(
  input: Input,
  cover: CoverKind,
): Input {
  const { own, opposing } = openShift(input.armour, input.impact, COVER_SHIFT[cover]);
  return { ...input, armour: own, impact: opposing };
}

export function woundsText(wounds: number): string {
  return countedOrNo(wounds, 'wound');
}

interface Impact {
  readonly impact: number;
  readonly multiplier: number;
  readonly armourRoll: number;
}

export const oneImpact = defineRule<Impact, number>({
  id: 'quality.impact',
  number: 'Q14',
  run({ impact, multiplier, armourRoll }, dice) {
    const force = rollLevel(dice, impact) * multiplier;
    if (force <= armourRoll) return 0;
    return force >= 2 * armourRoll ? 2 : 1;
  },
  tell: ({ multiplier, armourRoll }, [face = 1], wounds) =>
    `Impact ${multipliedFace(face, multiplier)} against ${armourRoll}: ${woundsText(wounds)}`,
});

// One die and then the rest, so that equal sums merge at every step.
const impacts: Rule<Impact & { readonly count: number }, number> = defineRule({
  id: 'quality.impacts',
  number: 'Q14',
  run: ({ count, ...each }, dice) =>
    count === 0
      ? 0
      : dice.apply(oneImpact, each) + dice.apply(impacts, { ...each, count: count - 1 }),
});

/** The wounds from one armour roll against several impact dice (Q14). */
export const damage = defineRule<DamageInput, number>({
  id: 'quality.damage',
  number: 'Q14',
  run({ armour, firepower, firepowerDie, impact, multiplier }, dice) {
    const armourRoll = rollLevel(dice, armour);
    const count = firepowerDie ? dice.roll(firepowerDie) : firepower;
    return dice.apply(impacts, { impact, multiplier, armourRoll, count });
  },
  tell({ armour, firepowerDie = 0 }, faces) {
    const [roll, count] = shownBy([armour, firepowerDie], faces);
    return `Armour rolls ${roll}${firepowerDie ? `, and firepower ${count}` : ''}`;
  },
});

export interface HeavyInput extends Ordnance {
  readonly armour: number;
}

/** Whatever its type, a heavy weapon rolls a d8 on a soldier: doubled, but for a disabled crew (Q26, Q29). */
export function prepareHeavy(size: number, armour: number, multiplier = 2): HeavyInput {
  return { size, armour, impact: 8, multiplier };
}

/** The wounds that a heavy weapon deals a soldier: once, twice or three times its class (Q26). */
export const heavyDamage = defineRule<HeavyInput, number>({
  id: 'quality.heavy',
  number: 'Q26',
  run({ size, armour, impact, multiplier }, dice) {
    const armourRoll = rollLevel(dice, armour);
    const force = dice.roll(impact) * multiplier;
    if (force <= armourRoll) return size;
    return size * (force > 2 * armourRoll ? 3 : 2);
  },
  tell({ size, armour, impact, multiplier }, faces, wounds) {
    const [roll, face = 1] = shownBy([armour, impact], faces);
    return `Armour ${roll} against class ${size} impact ${multipliedFace(face, multiplier)}: ${woundsText(wounds)}`;
  },
});

export type Consciousness = 'conscious' | 'unconscious' | 'dead';

/** A soldier's full Physique die, and the wounds that he has. */
export interface Constitution {
  readonly physique: number;
  readonly wounds: number;
}

/** The wounds that kill: the size of his Physique die, or one for the untrained (Q16). */
export function lethalWounds(physique: number): number {
  return Math.max(1, physique);
}

export const consciousness = defineRule<Constitution, Consciousness>({
  id: 'quality.consciousness',
  number: 'Q16',
  run({ physique, wounds }, dice) {
    if (wounds >= lethalWounds(physique)) return 'dead';
    return rollLevel(dice, physique) > wounds ? 'conscious' : 'unconscious';
  },
  tell: ({ physique, wounds }, [face = 1], state) =>
    state === 'dead'
      ? `${woundsText(wounds)} on Physique ${dieName(physique)}: killed`
      : `Physique ${face} against ${woundsText(wounds)}: ${state}`,
});
