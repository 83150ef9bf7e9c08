import { CHAPTERS, type Citation, TAGS, type Tag } from '../rulebook/index.ts';
import type { Table } from './table.ts';
import { AFTERMATH_TABLES } from './tables/aftermath.ts';
import { BATTLEFIELD_TABLES } from './tables/battlefield.ts';
import { CHARACTER_TABLES } from './tables/characters.ts';
import { DOGFIGHT_TABLES } from './tables/dogfight.ts';
import { FIREPOWER_TABLES } from './tables/firepower.ts';
import { GEAR_TABLES } from './tables/gear.ts';
import { GUNFIRE_TABLES } from './tables/gunfire.ts';
import { HEAVY_WEAPON_TABLES } from './tables/heavy-weapons.ts';
import { JOIN_TABLES } from './tables/joins.ts';
import { ROLL_UNDER_TABLES } from './tables/roll-under.ts';
import { SHIP_DUEL_TABLES } from './tables/ship-duel.ts';
import { WOUND_TABLES } from './tables/wounds.ts';

export const TABLES: readonly Table[] = [
  ...BATTLEFIELD_TABLES,
  ...GEAR_TABLES,
  ...GUNFIRE_TABLES,
  ...WOUND_TABLES,
  ...CHARACTER_TABLES,
  ...FIREPOWER_TABLES,
  ...HEAVY_WEAPON_TABLES,
  ...ROLL_UNDER_TABLES,
  ...DOGFIGHT_TABLES,
  ...SHIP_DUEL_TABLES,
  ...JOIN_TABLES,
  ...AFTERMATH_TABLES,
];

/** A rule with its tables. */
export interface Entry extends Citation {
  readonly chapter: string;
  readonly tables: readonly Table[];
  /** The tags of all its parts and tables. */
  readonly tags: readonly Tag[];
}

export const ENTRIES: readonly Entry[] = CHAPTERS.flatMap(({ title: chapter, citations }) =>
  citations.map((cited) => {
    const tables = TABLES.filter(({ rule }) => rule === cited.number);
    const tags = TAGS.filter((tag) => [...cited.parts, ...tables].some((each) => each.tag === tag));
    return { ...cited, chapter, tables, tags };
  }),
);
