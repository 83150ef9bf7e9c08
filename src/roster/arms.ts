import type { Character } from './character.ts';
import { MODIFICATIONS, type ModificationId } from './modifications.ts';
import { type GunId, WEAPONS } from './weapons.ts';

/** A gun as it is fired. An underbarrel is one of its own. */
export interface Arm {
  readonly id: GunId;
  readonly name: string;
  /** Its place among the weapons that he carries, which an underbarrel shares with its host. */
  readonly place: number;
  readonly mods: readonly ModificationId[];
  readonly magazine: number;
  /** The rounds that he began with. */
  readonly rounds: number;
  /** The rounds that a full EM capacitor lasts, or 0 without one. */
  readonly capacitor: number;
}

/** Every gun that a soldier can take up, in order, each underbarrel after its host. */
export function armsOf({ weapons }: Pick<Character, 'weapons'>): Arm[] {
  return weapons.flatMap(({ id, rounds, mods, underbarrelRounds }, place): Arm[] => {
    const fitted = mods.map((mod) => MODIFICATIONS[mod]);
    const capacitor = Math.max(0, ...fitted.map((each) => each.capacitor ?? 0));
    const slung = fitted.flatMap(({ name, underbarrel }) =>
      underbarrel
        ? {
            ...underbarrel,
            name,
            place,
            mods: mods.filter((mod) => mod === 'bayonet' || mod === 'flashlight'),
            rounds: underbarrelRounds ?? underbarrel.magazine,
            capacitor: 0,
          }
        : [],
    );
    const { name, magazine } = WEAPONS[id];
    return [{ id, name, place, mods, magazine, rounds, capacitor }, ...slung];
  });
}

export function hasFlashlight(guns: readonly Arm[]): boolean {
  return guns.some(({ mods }) => mods.includes('flashlight'));
}

/** A name as it is written within a sentence. Initials keep their capitals. */
export function inSentence(name: string): string {
  return name.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}

/** Such as "Carbine (silencer, flashlight)". */
export function describeArm({ name, mods }: Arm): string {
  const fitted = mods.map((mod) => inSentence(MODIFICATIONS[mod].name));
  return fitted.length > 0 ? `${name} (${fitted.join(', ')})` : name;
}
