import type { Square } from '../grid/square.ts';
import type { GunId } from '../roster/weapons.ts';
import type { WrittenSoldier } from './schema.ts';

/** A ready-made soldier, dressed for air. He has slots to spare for a spacesuit. */
export interface Troop {
  readonly label: string;
  readonly soldier: Omit<WrittenSoldier, 'name' | 'at'>;
}

/** Anyone may find himself weightless, or the last one left to work a console. */
const TRAINING: WrittenSoldier['levels'] = {
  combat: 3,
  physique: 3,
  technical: 3,
  'small-arms': 3,
  'infantry-tactics': 1,
  melee: 1,
  'unarmed-combat': 1,
  'thrown-weapons': 2,
  'zero-g-manoeuvres': 3,
  computers: 2,
};

function trained(label: string, id: GunId, rounds: number, own: Partial<Troop['soldier']>): Troop {
  const levels = { ...TRAINING, ...own.levels };
  return { label, soldier: { weapons: [{ id, rounds }], armour: 'vest', ...own, levels } };
}

export const TROOPS = {
  leader: trained('Leader', 'assault-rifle', 45, {
    hero: true,
    levels: { combat: 4, 'infantry-tactics': 2 },
  }),
  rifleman: trained('Rifleman', 'carbine', 45, { grenades: 1, levels: { 'thrown-weapons': 3 } }),
  gunner: trained('Gunner', 'lmg', 90, { levels: { 'support-weapons': 3 } }),
  marksman: trained('Marksman', 'dmr', 20, { levels: { 'small-arms': 4 } }),
  breacher: trained('Breacher', 'combat-shotgun', 20, {
    grenades: 1,
    kit: ['knife'],
    levels: { melee: 3, 'thrown-weapons': 3 },
  }),
  technician: trained('Technician', 'smg', 60, {
    levels: { technical: 4, computers: 3, 'sensors-ew': 3 },
  }),
  medic: trained('Medic', 'pdw', 45, { kit: ['medkit'], levels: { science: 2, 'first-aid': 2 } }),
} as const satisfies Record<string, Troop>;

export type TroopId = keyof typeof TROOPS;

export const TROOP_IDS = Object.keys(TROOPS) as TroopId[];

export function troop(id: TroopId, name: string, at: Square, airtight: boolean): WrittenSoldier {
  return { name, at, ...TROOPS[id].soldier, ...(airtight && { armour: 'spacesuit' }) };
}
