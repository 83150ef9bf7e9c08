import type { GunId } from './weapons.ts';

interface Pack {
  readonly rounds: number;
  readonly slots: number;
  readonly price: number;
}

const pack = (rounds: number, slots: number, price: number): Pack => ({ rounds, slots, price });

const LIGHT = pack(15, 1 / 10, 10);
const INTERMEDIATE = pack(30, 1 / 3, 25);
const FULL_POWER = pack(30, 1 / 2, 30);
const SHELLS = pack(10, 1 / 3, 15);

/** The table of H3. Cells and darts come as a light pistol's rounds do, and arrows by the dozen. */
export const PACKS: Readonly<Record<GunId, Pack>> = {
  'light-pistol': LIGHT,
  smg: LIGHT,
  'heavy-pistol': pack(12, 1 / 10, 12),
  revolver: pack(6, 1 / 10, 12),
  pdw: pack(30, 1 / 3, 20),
  carbine: INTERMEDIATE,
  'assault-rifle': INTERMEDIATE,
  lmg: INTERMEDIATE,
  'battle-rifle': FULL_POWER,
  dmr: FULL_POWER,
  mmg: FULL_POWER,
  'sniper-rifle': pack(10, 1 / 3, 30),
  amr: pack(5, 1 / 3, 50),
  shotgun: SHELLS,
  'combat-shotgun': SHELLS,
  'grenade-launcher': pack(6, 1 / 2, 100),
  rpg: pack(1, 1, 50),
  'laser-pistol': LIGHT,
  'dart-gun': LIGHT,
  bow: pack(12, 1 / 2, 25),
};
