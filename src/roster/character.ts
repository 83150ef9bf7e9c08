import { capitalised } from '../words/phrases.ts';
import type { ArmourId } from './armour.ts';
import type { KitId } from './kit.ts';
import type { ModificationId } from './modifications.ts';
import type { Vehicle } from './vehicles.ts';
import { type GunId, WEAPONS, type WeaponId } from './weapons.ts';

/** The six qualities and their skills (Q3). */
export const SKILLS_BY_QUALITY = {
  combat: [
    'infantry-tactics',
    'support-weapons',
    'heavy-weapons',
    'artillery',
    'melee',
    'small-arms',
    'vehicle-weapons',
  ],
  starcraft: [
    'aerospace-tactics',
    'aerospace-piloting',
    'astrogation',
    'jump-piloting',
    'ships-guns',
    'system-piloting',
    'space-survival',
  ],
  technical: [
    'starship-drives',
    'starship-weaponry',
    'sensors-ew',
    'communications',
    'vehicle-drives',
    'infantry-weapon-systems',
    'electronics',
    'computers',
  ],
  science: [
    'administration',
    'business',
    'language',
    'scientific-field',
    'first-aid',
    'gambling',
    'medical',
  ],
  vehicular: [
    'atmospheric-piloting',
    'driving',
    'power-armour',
    'vtol-piloting',
    'vehicle-tactics',
    'walker-piloting',
  ],
  physique: [
    'acrobatics',
    'endurance',
    'lifting',
    'thrown-weapons',
    'unarmed-combat',
    'zero-g-manoeuvres',
  ],
} as const;

export type Quality = keyof typeof SKILLS_BY_QUALITY;
export type Skill = (typeof SKILLS_BY_QUALITY)[Quality][number];

export const QUALITIES = Object.keys(SKILLS_BY_QUALITY) as Quality[];
export const SKILLS: readonly Skill[] = Object.values(SKILLS_BY_QUALITY).flat();

/** The skills that are bought once for each speciality (Q3). */
export const STARRED_SKILLS: readonly Skill[] = ['language', 'scientific-field', 'driving'];

/** One subject of a starred skill, such as Language (Mandarin). */
interface Speciality {
  readonly skill: Skill;
  readonly name: string;
  readonly level: number;
}

export interface CarriedWeapon {
  readonly id: GunId;
  /** All the rounds he has for it, those in the magazine included. */
  readonly rounds: number;
  readonly mods: readonly ModificationId[];
  /** All the rounds for its underbarrel. One load, if left out. */
  readonly underbarrelRounds?: number;
}

export const MOTIVATIONS = ['high', 'medium', 'low'] as const;

/** A soldier as he is written down, once for every ruleset (B21). */
export interface Character {
  readonly name: string;
  readonly hero: boolean;
  /** The level of each quality and skill he has. The rest are 0. */
  readonly levels: Readonly<Partial<Record<Quality | Skill, number>>>;
  /** Each is bought on its own, besides any unnamed level of the skill (Q3). */
  readonly specialities?: readonly Speciality[];
  /** He starts with the first in his hands. */
  readonly weapons: readonly CarriedWeapon[];
  readonly grenades: number;
  readonly armour: ArmourId;
  readonly kit: readonly KitId[];
  /** The points of damage that he has yet to heal, and starts a battle with (U10, A23). */
  readonly damage?: number;
  /** Stands in for his Leadership, where a scenario gives it (Q4). */
  readonly motivation?: (typeof MOTIVATIONS)[number];
  /** Set for a piece that is a vehicle. Its levels are those that it runs itself with. */
  readonly vehicle?: Vehicle;
}

export const NEW_CHARACTER_POINTS = 150;

export const HIGHEST_LEVEL = 5;

export const ABILITIES: readonly (Quality | Skill)[] = [...QUALITIES, ...SKILLS];

/** A skill costs its level squared, and a quality twice that (Q2). */
export function costOf(ability: Quality | Skill, level: number): number {
  return (ability in SKILLS_BY_QUALITY ? 2 : 1) * level ** 2;
}

/** What some of his abilities cost, each speciality on its own. All of them, if none is named. */
export function pointsOf(
  { levels, specialities = [] }: Character,
  abilities: readonly (Quality | Skill)[] = ABILITIES,
): number {
  return [
    ...abilities.map((ability) => costOf(ability, levels[ability] ?? 0)),
    ...specialities
      .filter(({ skill }) => abilities.includes(skill))
      .map(({ skill, level }) => costOf(skill, level)),
  ].reduce((sum, cost) => sum + cost, 0);
}

/** Of a starred skill, his best speciality counts. */
export function levelOf({ levels, specialities }: Character, ability: Quality | Skill): number {
  const level = levels[ability] ?? 0;
  if (!specialities) return level;
  return specialities.reduce(
    (best, each) => (each.skill === ability ? Math.max(best, each.level) : best),
    level,
  );
}

/** His levels with each starred skill at its best speciality, as a scenario or a crew has them. */
export function bestLevels(character: Character): Character['levels'] {
  const { levels, specialities = [] } = character;
  const best = specialities.map(({ skill }) => [skill, levelOf(character, skill)] as const);
  return { ...levels, ...Object.fromEntries(best) };
}

export function isSkill(ability: Quality | Skill): ability is Skill {
  return !(ability in SKILLS_BY_QUALITY);
}

export function qualityOf(skill: Skill): Quality {
  const quality = QUALITIES.find((each) => SKILLS_BY_QUALITY[each].some((own) => own === skill));
  if (!quality) throw new Error(`${skill} belongs to no quality`);
  return quality;
}

/** The skill that fires or throws a weapon (B21). */
export function weaponSkill(weapon: WeaponId): Skill {
  switch (WEAPONS[weapon].class) {
    case 'grenade':
      return 'thrown-weapons';
    case 'machine-gun':
    case 'launcher':
    case 'rocket':
      return 'support-weapons';
    default:
      return 'small-arms';
  }
}

const ODD_NAMES: Readonly<Partial<Record<Quality | Skill, string>>> = {
  'sensors-ew': 'Sensors/EW',
  'ships-guns': 'Ship’s Guns',
  'vtol-piloting': 'VTOL Piloting',
  'zero-g-manoeuvres': 'Zero-G Manoeuvres',
};

/** A quality or skill as the rulebook writes it. */
export function nameOf(ability: Quality | Skill): string {
  return ODD_NAMES[ability] ?? ability.split('-').map(capitalised).join(' ');
}
