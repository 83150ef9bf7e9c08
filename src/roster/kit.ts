export interface Item {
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
} as const satisfies Record<string, Item>;

export type KitId = keyof typeof KIT;

export const KIT_IDS = Object.keys(KIT) as KitId[];

export type BladeId = Exclude<KitId, 'medkit'>;

const BLADES_BEST_FIRST: readonly BladeId[] = ['power-blade', 'sword', 'knife'];

export function bestBlade(kit: readonly KitId[]): BladeId | undefined {
  return BLADES_BEST_FIRST.find((blade) => kit.includes(blade));
}
