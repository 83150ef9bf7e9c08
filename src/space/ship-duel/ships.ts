import { qualityOf, type Skill } from '../../roster/character.ts';
import { DIE_BY_LEVEL } from '../../rulesets/quality/rules/dice.ts';
import type { Gunner } from '../../rulesets/quality/rules/ships-guns.ts';
import type { Entrant } from '../encounter.ts';

export const STORES = ['torpedoes', 'missiles', 'salvos'] as const;
export type Store = (typeof STORES)[number];
export type Stocks = Readonly<Record<Store, number>>;

export const CREW_SKILLS = [
  'ships-guns',
  'astrogation',
  'starship-drives',
  'starship-weaponry',
] as const satisfies readonly Skill[];
export type CrewSkill = (typeof CREW_SKILLS)[number];

export const CLASS_IDS = ['frigate', 'destroyer', 'light-cruiser', 'heavy-cruiser'] as const;
export type ClassId = (typeof CLASS_IDS)[number];

/** What a ship is built with. Hull, thrust and screen are Q35's, and the rest is added. */
export interface Fit {
  readonly hull: number;
  readonly thrust: number;
  readonly screen: number;
  /** Its beam's class. */
  readonly beam: number;
  /** The dice that its point defence fires in a round. */
  readonly defence: number;
  readonly stocks: Stocks;
  /** How many of each it can launch in a round. */
  readonly mounts: Stocks;
}

export interface Sheet extends Fit {
  readonly shipClass: ClassId;
  /** The quality die and the skill die of each post. */
  readonly crew: Readonly<Record<CrewSkill, Gunner>>;
}

export interface ShipClass {
  readonly name: string;
  readonly summary: string;
  readonly fit: Fit;
}

export const SHIP_CLASSES: Readonly<Record<ClassId, ShipClass>> = {
  frigate: {
    name: 'Heron frigate',
    summary: 'The longest beam of all, on a paper hull. It must keep its distance.',
    fit: {
      hull: 5,
      thrust: 6,
      screen: 0,
      beam: 4,
      defence: 5,
      stocks: { torpedoes: 0, missiles: 4, salvos: 0 },
      mounts: { torpedoes: 0, missiles: 2, salvos: 0 },
    },
  },
  destroyer: {
    name: 'Mastiff destroyer',
    summary: 'An escort with twin torpedo tubes and the best point defence. It wants to be close.',
    fit: {
      hull: 9,
      thrust: 6,
      screen: 0,
      beam: 3,
      defence: 6,
      stocks: { torpedoes: 3, missiles: 2, salvos: 0 },
      mounts: { torpedoes: 2, missiles: 2, salvos: 0 },
    },
  },
  'light-cruiser': {
    name: 'Meridian light cruiser',
    summary: 'Salvos and missiles, timed to land together. It likes the edge of salvo reach.',
    fit: {
      hull: 15,
      thrust: 6,
      screen: 1,
      beam: 2,
      defence: 4,
      stocks: { torpedoes: 0, missiles: 6, salvos: 3 },
      mounts: { torpedoes: 0, missiles: 2, salvos: 1 },
    },
  },
  'heavy-cruiser': {
    name: 'Bastion heavy cruiser',
    summary: 'Slow and deep-hulled, with a strong beam. It wins any fight that lasts.',
    fit: {
      hull: 24,
      thrust: 4,
      screen: 1,
      beam: 3,
      defence: 5,
      stocks: { torpedoes: 3, missiles: 0, salvos: 0 },
      mounts: { torpedoes: 1, missiles: 0, salvos: 0 },
    },
  },
};

export function sheetOf({ hull, levels }: Entrant): Sheet {
  const shipClass = CLASS_IDS.find((id) => id === hull);
  if (!shipClass) throw new Error(`There is no ship "${hull}"`);
  const post = (skill: CrewSkill): Gunner => ({
    quality: DIE_BY_LEVEL[levels[qualityOf(skill)] ?? 0] ?? 0,
    skill: DIE_BY_LEVEL[levels[skill] ?? 0] ?? 0,
  });
  const crew = Object.fromEntries(CREW_SKILLS.map((skill) => [skill, post(skill)]));
  return { ...SHIP_CLASSES[shipClass].fit, shipClass, crew: crew as Sheet['crew'] };
}
