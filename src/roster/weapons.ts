export const FIRE_MODES = ['single', 'burst', 'auto', 'blind'] as const;
export type FireMode = (typeof FIRE_MODES)[number];

/** How a weapon cycles, which decides its fire modes (H1). */
export type Mechanism = 'manual' | 'semi' | 'select' | 'full';

export type WeaponClass =
  | 'pistol'
  | 'smg'
  | 'rifle'
  | 'marksman'
  | 'machine-gun'
  | 'shotgun'
  | 'grenade'
  | 'launcher'
  | 'rocket'
  | 'laser'
  | 'bow';

interface Weapon {
  readonly name: string;
  readonly class: WeaponClass;
  readonly wound: number;
  readonly price: number;
  readonly slots: number;
  readonly magazine: number;
  readonly rangeFeet: number;
  readonly mechanism: Mechanism;
  readonly recoil: number;
}

type Row = readonly [
  string,
  WeaponClass,
  number,
  number,
  number,
  number,
  number,
  Mechanism,
  number,
];

function weapon(row: Row): Weapon {
  const [name, kind, wound, price, slots, magazine, rangeFeet, mechanism, recoil] = row;
  return { name, class: kind, wound, price, slots, magazine, rangeFeet, mechanism, recoil };
}

/** The table of H1. Columns: name, class, wound, price, slots, magazine, range, mechanism, Recoil. */
const PRINTED = {
  'light-pistol': weapon(['Light pistol', 'pistol', 0, 300, 1, 15, 30, 'semi', 1]),
  'heavy-pistol': weapon(['Heavy pistol', 'pistol', 1, 400, 1, 12, 35, 'semi', 2]),
  revolver: weapon(['Revolver', 'pistol', 2, 350, 1, 6, 40, 'semi', 3]),
  smg: weapon(['SMG', 'smg', 1, 500, 2, 30, 35, 'select', 1]),
  pdw: weapon(['PDW', 'smg', 2, 500, 2, 30, 30, 'select', 1]),
  carbine: weapon(['Carbine', 'rifle', 2, 600, 3, 30, 50, 'select', 2]),
  'assault-rifle': weapon(['Assault rifle', 'rifle', 2, 700, 4, 30, 55, 'select', 3]),
  'battle-rifle': weapon(['Battle rifle', 'rifle', 3, 1000, 5, 30, 60, 'select', 4]),
  dmr: weapon(['DMR', 'marksman', 3, 1200, 5, 15, 70, 'semi', 4]),
  'sniper-rifle': weapon(['Sniper rifle', 'marksman', 4, 2000, 6, 10, 80, 'manual', 5]),
  amr: weapon(['AMR', 'marksman', 5, 3000, 7, 5, 80, 'manual', 8]),
  lmg: weapon(['LMG', 'machine-gun', 2, 2500, 7, 240, 50, 'full', 5]),
  mmg: weapon(['MMG', 'machine-gun', 3, 3000, 8, 240, 50, 'full', 6]),
  shotgun: weapon(['Shotgun', 'shotgun', 3, 500, 4, 6, 25, 'manual', 3]),
  'combat-shotgun': weapon(['Combat shotgun', 'shotgun', 4, 700, 5, 10, 25, 'semi', 4]),
  grenade: weapon(['Grenade', 'grenade', 0, 300, 1, 1, 20, 'manual', 1]),
  'grenade-launcher': weapon(['Grenade launcher', 'launcher', 0, 2500, 5, 6, 30, 'manual', 2]),
  rpg: weapon(['RPG', 'rocket', 7, 2000, 5, 1, 50, 'manual', 0]),
};

/** The weapons that this game adds (B21), in the same columns. */
const ADDED = {
  'laser-pistol': weapon(['Laser pistol', 'laser', 0, 900, 1, 15, 30, 'semi', 0]),
  'dart-gun': weapon(['Dart gun', 'pistol', 0, 600, 1, 15, 30, 'manual', 1]),
  bow: weapon(['Bow', 'bow', 0, 250, 3, 12, 40, 'manual', 1]),
};

export const WEAPONS = { ...PRINTED, ...ADDED } as const;

export type WeaponId = keyof typeof WEAPONS;

/** A weapon that is held and fired, not thrown. */
export type GunId = Exclude<WeaponId, 'grenade'>;

export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];
export const ADDED_WEAPON_IDS = Object.keys(ADDED) as WeaponId[];

const MODES: Readonly<Record<Mechanism, readonly FireMode[]>> = {
  manual: ['single'],
  semi: ['single', 'burst'],
  select: FIRE_MODES,
  full: ['burst', 'auto', 'blind'],
};

export function fireModes(id: WeaponId): readonly FireMode[] {
  return MODES[WEAPONS[id].mechanism];
}

/** Whether it attacks a square with a blast, not a soldier with a shot. */
export function isExplosive(id: WeaponId): boolean {
  return WEAPONS[id].class === 'grenade' || WEAPONS[id].class === 'launcher';
}

export function takesBipod(id: WeaponId): boolean {
  return WEAPONS[id].class === 'marksman' || WEAPONS[id].class === 'machine-gun';
}
