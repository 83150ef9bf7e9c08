import { modifiers, showSum } from '../../../dice/modifier.ts';
import { defineRule } from '../../../dice/rule.ts';
import type { Quality, Skill } from '../../../roster/character.ts';

export interface Aftereffect {
  readonly name: string;
  readonly kind: 'clean' | 'setback' | 'scar' | 'level' | 'limb';
  /** The highest total that gives it. */
  readonly upTo: number;
  /** The days on which nothing heals. */
  readonly days: number;
  /** He loses a level of each of these that he has. */
  readonly lowers: readonly (Quality | Skill)[];
}

function row(
  upTo: number,
  kind: Aftereffect['kind'],
  name: string,
  effect: Partial<Pick<Aftereffect, 'days' | 'lowers'>> = {},
): Aftereffect {
  return { upTo, kind, name, days: 0, lowers: [], ...effect };
}

/** The table that surviving wounds are rolled on, from the best (H23). */
export const AFTEREFFECTS = {
  clean: row(12, 'clean', 'A clean wound'),
  fever: row(15, 'setback', 'Fever', { days: 2 }),
  infection: row(17, 'setback', 'Infection', { days: 4 }),
  'notched-ear': row(18, 'scar', 'Notched ear'),
  'split-eyebrow': row(19, 'scar', 'Split eyebrow'),
  'speckled-cheek': row(20, 'scar', 'Spall-speckled cheek'),
  'puckered-shoulder': row(21, 'scar', 'Puckered shoulder'),
  'stapled-ribs': row(22, 'scar', 'Stapled ribs'),
  'lodged-splinter': row(23, 'scar', 'Splinter by the spine'),
  'long-seam': row(24, 'scar', 'Seam from hip to collarbone'),
  'burst-eardrum': row(25, 'level', 'Burst eardrum', { lowers: ['zero-g-manoeuvres'] }),
  'stiff-elbow': row(26, 'level', 'Stiff elbow', { lowers: ['thrown-weapons', 'melee'] }),
  tremor: row(27, 'level', 'Tremor', { lowers: ['small-arms'] }),
  'cracked-skull': row(28, 'level', 'Cracked skull', { lowers: ['combat'] }),
  'lost-leg': row(29, 'limb', 'Lost leg', {
    lowers: ['acrobatics', 'zero-g-manoeuvres', 'endurance', 'lifting', 'unarmed-combat'],
  }),
  'lost-arm': row(30, 'limb', 'Lost arm', {
    lowers: ['small-arms', 'support-weapons', 'thrown-weapons', 'melee', 'unarmed-combat'],
  }),
} as const satisfies Record<string, Aftereffect>;

export type AftereffectId = keyof typeof AFTEREFFECTS;
export const AFTEREFFECT_IDS = Object.keys(AFTEREFFECTS) as AftereffectId[];

/** What the seriousness of a battle's wounds adds to the roll. */
export const SERIOUSNESS = { light: 0, severe: 5, mortal: 10 } as const;
export type Seriousness = keyof typeof SERIOUSNESS;

/** What one battle's wounds leave behind (H23). */
export const aftereffect = defineRule<{ readonly wound: Seriousness }, AftereffectId>({
  id: 'd20.aftereffect',
  number: 'H23',
  run({ wound }, dice) {
    const sum = dice.roll(20) + SERIOUSNESS[wound];
    return AFTEREFFECT_IDS.find((id) => sum <= AFTEREFFECTS[id].upTo) ?? 'lost-arm';
  },
  tell: ({ wound }, [face = 0], id) =>
    `${showSum(face, modifiers({ [`${wound} wound`]: SERIOUSNESS[wound] }))}: ${AFTEREFFECTS[id].name.toLowerCase()}`,
});
