import { sumOf } from '../numbers/sum.ts';
import { withFraction } from '../words/amounts.ts';
import { PACKS } from './ammunition.ts';
import { ARMOUR } from './armour.ts';
import { type Arm, armsOf } from './arms.ts';
import { type CarriedWeapon, type Character, levelOf } from './character.ts';
import { KIT } from './kit.ts';
import { MODIFICATIONS } from './modifications.ts';
import { type GunId, WEAPONS } from './weapons.ts';

/** What some gear takes up, and what it costs. */
export interface Load {
  readonly slots: number;
  readonly price: number;
}

/** The packs that a gun's spare rounds come in. Part of a pack counts as a whole one (H3). */
export function packsOf({ id, rounds, magazine }: Pick<Arm, 'id' | 'rounds' | 'magazine'>): number {
  return Math.ceil(Math.max(0, rounds - magazine) / PACKS[id].rounds);
}

/** A gun's first load, and some spare packs (H3). */
export function roundsWith(id: GunId, packs: number): number {
  return WEAPONS[id].magazine + packs * PACKS[id].rounds;
}

function sum(loads: readonly Load[]): Load {
  const slots = sumOf(loads, (load) => load.slots);
  // Packs come in thirds and tenths, whose sums are not exact in binary.
  return {
    slots: Number(slots.toFixed(2)),
    price: sumOf(loads, (load) => load.price),
  };
}

/** A gun with its modifications, and no ammunition (H1, H4). */
export function loadOfWeapon({ id, mods }: CarriedWeapon): Load {
  const fitted = mods.map((mod) => MODIFICATIONS[mod]);
  return sum([WEAPONS[id], ...fitted.map(({ slots, price }) => ({ slots, price: price(id) }))]);
}

export function loadOfAmmunition(arm: Pick<Arm, 'id' | 'mods' | 'rounds' | 'magazine'>): Load {
  const { slots, price } = PACKS[arm.id];
  const packs = packsOf(arm);
  return { slots: packs * slots, price: packs * price * (arm.mods.includes('recoilless') ? 2 : 1) };
}

/** Everything that a soldier wears and carries. An exoskeleton's slots are negative. */
export function loadOf(character: Character): Load {
  return sum([
    ...character.weapons.map(loadOfWeapon),
    ...armsOf(character).map(loadOfAmmunition),
    ...Array.from({ length: character.grenades }, () => WEAPONS.grenade),
    ARMOUR[character.armour],
    ...character.kit.map((id) => KIT[id]),
  ]);
}

/** The slots that he has (H5). */
export function capacityOf(character: Character): number {
  return 6 + 2 * levelOf(character, 'physique');
}

/** Why he cannot carry his gear, as the rest of a sentence that begins with his name (H5). */
export function slotFault(character: Character): string | undefined {
  const [{ slots }, room] = [loadOf(character), capacityOf(character)];
  return slots > room
    ? `carries ${withFraction(slots)} slots of gear, and has room for ${room}`
    : undefined;
}

/** Why a gun cannot be built as written, each cause in a sentence's end (H4). */
export function* fittingFaults({ id, mods, underbarrelRounds }: CarriedWeapon): Generator<string> {
  const fitted = mods.map((mod) => MODIFICATIONS[mod]);
  for (const [index, mod] of mods.entries()) {
    const { fits, hosts } = MODIFICATIONS[mod];
    if (!fits(id)) yield `"${mod}" fits ${hosts}, not "${id}"`;
    if (mods.indexOf(mod) < index) yield `"${mod}" is fitted twice`;
  }
  const underbarrels = fitted.filter(({ underbarrel }) => underbarrel).length;
  if (underbarrels > 1) yield `"${id}" has room for one underbarrel`;
  if (underbarrels === 0 && underbarrelRounds !== undefined)
    yield `"${id}" has rounds for an underbarrel, and none fitted`;
  if (fitted.filter(({ capacitor }) => capacitor).length > 1) yield `"${id}" takes one EM assist`;
}
