import { type GunId, WEAPONS, type WeaponClass, type WeaponId } from './weapons.ts';

export interface Modification {
  readonly name: string;
  readonly slots: number;
  /** The weapons that take it, in words. */
  readonly hosts: string;
  fits(host: WeaponId): boolean;
  price(host: WeaponId): number;
  /** The rounds that its capacitor lasts. */
  readonly capacitor?: number;
  /** The weapon that it slings under the barrel. */
  readonly underbarrel?: { readonly id: GunId; readonly magazine: number };
}

const LARGEST_GUN = 8;

/** A price range, spread evenly over guns of 1 to 8 slots. */
function spread(least: number, most: number): Modification['price'] {
  return (host) =>
    Math.round(least + ((most - least) * (WEAPONS[host].slots - 1)) / (LARGEST_GUN - 1));
}

function gunsBut(...classes: readonly WeaponClass[]): Modification['fits'] {
  return (host) => !['bow', 'grenade', ...classes].includes(WEAPONS[host].class);
}

const UNDERBARREL = {
  slots: 1,
  hosts: 'a carbine or an assault rifle',
  fits: (host: WeaponId) => host === 'carbine' || host === 'assault-rifle',
};

const EM_ASSIST = {
  slots: 1,
  hosts: 'any gun but a launcher',
  fits: gunsBut('launcher', 'rocket'),
  price: spread(300, 3000),
};

const TABLE = {
  silencer: {
    name: 'Silencer',
    slots: 0,
    hosts: 'any gun but a shotgun or a launcher',
    fits: gunsBut('shotgun', 'launcher', 'rocket'),
    price: spread(50, 1000),
  },
  flashlight: {
    name: 'Flashlight',
    slots: 0,
    hosts: 'any weapon',
    fits: () => true,
    price: () => 20,
  },
  bayonet: {
    name: 'Bayonet',
    slots: 0,
    hosts: 'guns from the carbine to the sniper rifle',
    fits: (host) => ['rifle', 'marksman'].includes(WEAPONS[host].class) && host !== 'amr',
    price: () => 50,
  },
  'underbarrel-shotgun': {
    ...UNDERBARREL,
    name: 'Underbarrel shotgun',
    price: () => 800,
    underbarrel: { id: 'combat-shotgun', magazine: 3 },
  },
  'underbarrel-launcher': {
    ...UNDERBARREL,
    name: 'Underbarrel launcher',
    price: () => 1200,
    underbarrel: { id: 'grenade-launcher', magazine: 1 },
  },
  'em-assist': { ...EM_ASSIST, name: 'EM assist', capacitor: 5 },
  'large-em-assist': {
    ...EM_ASSIST,
    name: 'Large EM assist',
    price: (host) => 3 * EM_ASSIST.price(host),
    capacitor: 15,
  },
  recoilless: {
    name: 'Recoilless',
    slots: 1,
    hosts: 'any gun',
    fits: gunsBut(),
    price: (host) => WEAPONS[host].price,
  },
} as const satisfies Record<string, Modification>;

export type ModificationId = keyof typeof TABLE;

/** The table of H4. */
export const MODIFICATIONS: Readonly<Record<ModificationId, Modification>> = TABLE;

export const MODIFICATION_IDS = Object.keys(TABLE) as ModificationId[];
