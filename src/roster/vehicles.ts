import type { Skill } from './character.ts';

export const VEHICLE_KINDS = ['turret', 'rover', 'walker', 'drone'] as const;

export type VehicleKind = (typeof VEHICLE_KINDS)[number];

interface Chassis {
  readonly name: string;
  readonly movePoints: number;
  /** With none it runs itself. */
  readonly seats: number;
  /** It flies, and is an air target (Q27). */
  readonly flies: boolean;
  /** What its crew drive it with (Q4). */
  readonly skill: Skill;
}

/** The four kinds of Q30. */
export const CHASSIS: Readonly<Record<VehicleKind, Chassis>> = {
  turret: { name: 'Sentry turret', movePoints: 0, seats: 0, flies: false, skill: 'driving' },
  rover: { name: 'Rover', movePoints: 9, seats: 3, flies: false, skill: 'driving' },
  walker: { name: 'Walker', movePoints: 6, seats: 1, flies: false, skill: 'walker-piloting' },
  drone: { name: 'Drone', movePoints: 9, seats: 0, flies: true, skill: 'vtol-piloting' },
};

export const MOUNT_NAMES = {
  autocannon: 'Autocannon',
  laser: 'Laser',
  'mass-driver': 'Mass driver',
  'fusion-gun': 'Fusion gun',
  missile: 'Guided missile',
} as const;

/** A weapon that only a vehicle carries. */
export type MountId = keyof typeof MOUNT_NAMES;

export const MOUNT_IDS = Object.keys(MOUNT_NAMES) as MountId[];

export function isMount(id: string): id is MountId {
  return Object.hasOwn(MOUNT_NAMES, id);
}

/** One vehicle's fittings. Fire control, guidance and ECM are die sizes, where d4 is none (Q27). */
export interface Vehicle {
  readonly kind: VehicleKind;
  /** Zero is unarmoured. */
  readonly armourClass: number;
  readonly fireControl: number;
  readonly ecm: number;
  readonly gun?: { readonly id: Exclude<MountId, 'missile'>; readonly size: number };
  readonly missiles?: { readonly guidance: number };
}
