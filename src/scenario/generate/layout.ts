import type { Setting } from '../look.ts';
import type { Area, Scenario } from '../schema.ts';
import type { Chance } from './chance.ts';
import type { PurposeId } from './purposes.ts';
import type { Gravity, MapSize } from './recipe.ts';
import type { Sheet } from './sheet.ts';

export interface Room {
  /** Its floor, without its walls. */
  readonly area: Area;
  readonly purpose: PurposeId;
}

export interface Commission {
  readonly size: MapSize;
  readonly gravity: Gravity;
  /** Both sides are after the objective, so it belongs in the middle and not at the east end. */
  readonly shared: boolean;
}

/** A map with its walls and doors, and nothing yet in its rooms. */
export interface Layout {
  readonly sheet: Sheet;
  readonly rooms: readonly Room[];
  /** The room for the objective. */
  readonly site: Room;
  readonly setting: Setting;
  readonly climate: Pick<Scenario, 'gravity' | 'air' | 'zones'>;
}

export type Architect = (chance: Chance, commission: Commission) => Layout;
