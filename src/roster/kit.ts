import type { Arm } from './arms.ts';

interface Item {
  readonly name: string;
  readonly price: number;
  readonly slots: number;
}

/** What B21 adds to the tables, guns aside. */
export const KIT = {
  knife: { name: 'Knife', price: 30, slots: 1 },
  sword: { name: 'Sword', price: 200, slots: 2 },
  'power-blade': { name: 'Power blade', price: 1500, slots: 2 },
  medkit: { name: 'Medkit', price: 100, slots: 1 },
  'manoeuvring-pack': { name: 'Manoeuvring pack', price: 1000, slots: 2 },
} as const satisfies Record<string, Item>;

export type KitId = keyof typeof KIT;

export const KIT_IDS = Object.keys(KIT) as KitId[];

export const BLADES_BEST_FIRST = ['power-blade', 'sword', 'bayonet', 'knife'] as const;

export type BladeId = (typeof BLADES_BEST_FIRST)[number];

/** His best melee weapon. A bayonet counts only on the gun in his hands. */
export function bestBlade(kit: readonly KitId[], held: Arm | undefined): BladeId | undefined {
  return BLADES_BEST_FIRST.find((blade) =>
    blade === 'bayonet' ? held?.mods.includes(blade) : kit.includes(blade),
  );
}

/** As it is written within a sentence. */
export function bladeName(blade: BladeId | 'unarmed'): string {
  return blade.replace('-', ' ');
}
