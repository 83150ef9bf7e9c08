import type { Character } from './character.ts';

export type Gear = Pick<Character, 'weapons' | 'grenades' | 'armour' | 'kit'>;

export const NO_GEAR: Gear = { weapons: [], grenades: 0, armour: 'none', kit: [] };

/** Someone who has these levels and nothing else. */
export function bareCharacter(name: string, levels: Character['levels']): Character {
  return { name, hero: false, levels, ...NO_GEAR };
}

/** The gear alone, of a character or of anything else that has some. */
export function gearOf({ weapons, grenades, armour, kit }: Gear): Gear {
  return { weapons, grenades, armour, kit };
}
