interface Armour {
  readonly name: string;
  readonly wound: number;
  readonly slots: number;
  readonly airtight: boolean;
  readonly price: number;
}

function armour(
  name: string,
  wound: number,
  slots: number,
  airtight: boolean,
  price: number,
): Armour {
  return { name, wound, slots, airtight, price };
}

/** The table of H2. */
export const ARMOUR = {
  none: armour('No armour', 0, 0, false, 0),
  vest: armour('Vest', -3, 2, false, 500),
  spacesuit: armour('Spacesuit', -2, 3, true, 500),
  'armoured-spacesuit': armour('Armoured spacesuit', -4, 4, true, 1200),
  'light-armour': armour('Light armour', -4, 3, false, 800),
  'medium-armour': armour('Medium armour', -5, 4, false, 1500),
  'heavy-armour': armour('Heavy armour', -6, 5, false, 3000),
  'light-exoskeleton': armour('Light exoskeleton', -5, -2, false, 7000),
  'heavy-exoskeleton': armour('Heavy exoskeleton', -7, -4, true, 15000),
} as const satisfies Record<string, Armour>;

export type ArmourId = keyof typeof ARMOUR;

export const ARMOUR_IDS = Object.keys(ARMOUR) as ArmourId[];

export function isExoskeleton(id: ArmourId): boolean {
  return id === 'light-exoskeleton' || id === 'heavy-exoskeleton';
}
