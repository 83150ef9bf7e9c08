import type { Gear } from '../roster/bare.ts';
import type { CarriedWeapon, Character } from '../roster/character.ts';
import { roundsWith } from '../roster/load.ts';
import type { GunId } from '../roster/weapons.ts';
import { blankSoldier } from './squad.ts';

export const ROLE_IDS = [
  'rifleman',
  'gunner',
  'marksman',
  'breacher',
  'medic',
  'technician',
  'pilot',
] as const;

export type RoleId = (typeof ROLE_IDS)[number];

/** A way to spend a new character's points, and the gear that usually goes with it. */
interface Role {
  readonly name: string;
  readonly summary: string;
  readonly training: Pick<Character, 'levels' | 'specialities'>;
  readonly gear: Partial<Gear>;
}

function gun(id: GunId, packs: number): CarriedWeapon {
  return { id, rounds: roundsWith(id, packs), mods: [] };
}

export const ROLES: Readonly<Record<RoleId, Role>> = {
  rifleman: {
    name: 'Rifleman',
    summary: 'Tough, steady and good at any range, with a grenade for whoever will not come out.',
    training: {
      levels: {
        combat: 4,
        'small-arms': 4,
        'infantry-tactics': 3,
        melee: 2,
        physique: 4,
        'thrown-weapons': 3,
        'zero-g-manoeuvres': 3,
        'unarmed-combat': 2,
        acrobatics: 2,
        lifting: 1,
        technical: 2,
        computers: 3,
        'infantry-weapon-systems': 1,
        science: 2,
        'first-aid': 2,
      },
    },
    gear: { weapons: [gun('assault-rifle', 2)], grenades: 1 },
  },
  gunner: {
    name: 'Gunner',
    summary: 'Carries the machine gun, and keeps heads down while the others move.',
    training: {
      levels: {
        combat: 4,
        'support-weapons': 5,
        'infantry-tactics': 3,
        'small-arms': 2,
        melee: 1,
        'vehicle-weapons': 2,
        physique: 4,
        'zero-g-manoeuvres': 3,
        lifting: 3,
        acrobatics: 1,
        'unarmed-combat': 1,
        'thrown-weapons': 1,
        endurance: 1,
        technical: 2,
        'infantry-weapon-systems': 3,
        computers: 2,
      },
    },
    gear: { weapons: [gun('lmg', 0)] },
  },
  marksman: {
    name: 'Marksman',
    summary: 'The best shot that points can buy, and little else.',
    training: {
      levels: {
        combat: 5,
        'small-arms': 5,
        'infantry-tactics': 3,
        melee: 2,
        physique: 3,
        'zero-g-manoeuvres': 3,
        acrobatics: 3,
        'unarmed-combat': 2,
        'thrown-weapons': 1,
        technical: 2,
        'sensors-ew': 3,
        computers: 2,
      },
    },
    gear: { weapons: [gun('dmr', 1)] },
  },
  breacher: {
    name: 'Breacher',
    summary: 'First through the door, with a shotgun, a grenade and a knife.',
    training: {
      levels: {
        combat: 4,
        'small-arms': 4,
        melee: 4,
        'infantry-tactics': 2,
        physique: 4,
        'thrown-weapons': 4,
        'zero-g-manoeuvres': 3,
        acrobatics: 3,
        'unarmed-combat': 2,
        technical: 2,
        computers: 2,
      },
    },
    gear: { weapons: [gun('combat-shotgun', 2)], grenades: 1, kit: ['knife'] },
  },
  medic: {
    name: 'Medic',
    summary: 'Stops the bleeding in a fight, and does the surgery after it.',
    training: {
      levels: {
        combat: 3,
        'small-arms': 4,
        'infantry-tactics': 2,
        physique: 3,
        'zero-g-manoeuvres': 3,
        acrobatics: 2,
        'unarmed-combat': 1,
        science: 4,
        'first-aid': 4,
        medical: 4,
        administration: 1,
        technical: 1,
        computers: 2,
      },
      specialities: [{ skill: 'scientific-field', name: 'Chemistry', level: 3 }],
    },
    gear: { weapons: [gun('pdw', 2)], kit: ['medkit'] },
  },
  technician: {
    name: 'Technician',
    summary: 'Works the consoles that win missions, locks exoskeletons and mends the ship.',
    training: {
      levels: {
        combat: 3,
        'small-arms': 4,
        'infantry-tactics': 2,
        physique: 3,
        'zero-g-manoeuvres': 3,
        acrobatics: 1,
        'unarmed-combat': 1,
        technical: 4,
        computers: 4,
        'sensors-ew': 3,
        electronics: 3,
        'starship-drives': 3,
        'starship-weaponry': 2,
        communications: 2,
      },
    },
    gear: { weapons: [gun('smg', 3)] },
  },
  pilot: {
    name: 'Pilot',
    summary: 'Flies the approach and lays the ship’s guns, and is at home with no weight.',
    training: {
      levels: {
        combat: 3,
        'small-arms': 3,
        'infantry-tactics': 2,
        physique: 3,
        'zero-g-manoeuvres': 4,
        'unarmed-combat': 2,
        starcraft: 4,
        'aerospace-piloting': 4,
        'ships-guns': 3,
        astrogation: 3,
        'aerospace-tactics': 2,
        'system-piloting': 2,
        technical: 1,
        'sensors-ew': 2,
        computers: 1,
      },
    },
    gear: { weapons: [gun('pdw', 1)] },
  },
};

/** A new soldier of a role, in a spacesuit. */
export function soldierIn(role: RoleId, name: string): Character {
  const { training, gear } = ROLES[role];
  return { ...blankSoldier(name), ...training, armour: 'spacesuit', ...gear };
}
