import type { ArmourId } from '../../roster/armour.ts';
import type { GunId } from '../../roster/weapons.ts';
import type { Troop } from '../../scenario/troops.ts';

/** A soldier who has no name or post yet. All wear a suit, or have the slots for one. */
export type Trooper = Troop['soldier'];

type Issue = (gun: GunId, rounds: number, own?: Partial<Trooper>) => Trooper;

/** Arms those who share a level of Combat, a level with their guns, and a kind of armour. */
function outfit(combat: number, aim: number, armour: ArmourId): Issue {
  const training: Trooper['levels'] = {
    combat,
    physique: 3,
    technical: 2,
    'small-arms': aim,
    'support-weapons': aim,
    'thrown-weapons': 3,
    'infantry-tactics': combat - 1,
    melee: 2,
    'unarmed-combat': 1,
    'zero-g-manoeuvres': 3,
    acrobatics: 3,
    computers: 2,
  };
  return (id, rounds, own = {}) => ({
    weapons: [{ id, rounds }],
    armour,
    ...own,
    levels: { ...training, ...own.levels },
  });
}

const scavenger = outfit(3, 3, 'spacesuit');

/** Debtors and wreckers, with whatever was in the locker. */
export const SCAVENGERS = {
  boss: scavenger('carbine', 45, { hero: true }),
  shotgun: scavenger('shotgun', 16, { kit: ['knife'] }),
  smg: scavenger('smg', 60),
  pistol: scavenger('heavy-pistol', 36),
  revolver: scavenger('revolver', 24),
} as const satisfies Record<string, Trooper>;

const worker = outfit(3, 4, 'spacesuit');

/** Growers, smelters and ice cutters, who have drilled for this. */
export const MILITIA = {
  steward: worker('assault-rifle', 60, { hero: true, levels: { combat: 4 } }),
  carbine: worker('carbine', 60),
  blaster: worker('pdw', 60, { grenades: 1 }),
  shotgun: worker('combat-shotgun', 20),
  hunter: worker('dmr', 30),
} as const satisfies Record<string, Trooper>;

const bailiff = outfit(4, 4, 'vest');

/** The Bank's own officers. */
export const BAILIFFS = {
  sergeant: bailiff('assault-rifle', 60, { hero: true }),
  carbine: bailiff('carbine', 60),
  pdw: bailiff('pdw', 60),
  breacher: bailiff('combat-shotgun', 20, { grenades: 1 }),
  gunner: bailiff('lmg', 90),
} as const satisfies Record<string, Trooper>;

const professional = outfit(4, 5, 'armoured-spacesuit');

/** Major Orde's company. */
export const SURETY = {
  major: professional('battle-rifle', 60, {
    hero: true,
    grenades: 1,
    levels: { combat: 5, 'infantry-tactics': 4 },
  }),
  officer: professional('assault-rifle', 60, { hero: true }),
  rifleman: professional('carbine', 60, { grenades: 1 }),
  breacher: professional('combat-shotgun', 20, { grenades: 1 }),
  marksman: professional('dmr', 30),
  gunner: professional('lmg', 90),
  recruit: professional('pdw', 60, { armour: 'spacesuit', levels: { combat: 3 } }),
} as const satisfies Record<string, Trooper>;

/** Someone to be brought out, in a borrowed suit. */
export const CIVILIAN: Trooper = {
  levels: { combat: 2, physique: 3, science: 4, administration: 4, 'zero-g-manoeuvres': 3 },
  armour: 'armoured-spacesuit',
};
