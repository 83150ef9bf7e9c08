import type { Point } from '../../grid/square.ts';
import type { MountId, Vehicle } from '../../roster/vehicles.ts';
import { type Gun, gun, lengthOf } from '../figure/guns.ts';
import { paintGun } from '../figure/paint-gun.ts';
import { domed, flat, type Painter } from '../figure/shading.ts';
import { UNITS_PER_SQUARE } from '../figure/skeleton.ts';
import { mirrored, oval, placed } from '../pen.ts';
import { PLATE, VEHICLE_SIZE } from './hulls.ts';

// biome-ignore format: one weapon a row
const MOUNTS: Readonly<Record<MountId, Gun>> = {
  autocannon: gun(0, ['steel', 8, 56, 3.5, -2.5], ['steel', 8, 56, 3.5, 2.5], ['dark', 4, 24, 11],
    ['black', 48, 54, 11]),
  laser: gun(0, ['white', 4, 46, 8], ['beam', 14, 38, 2.5], ['black', 43, 49, 11], ['beam', 48, 53, 8]),
  'mass-driver': gun(0, ['lens', 10, 60, 3], ['steel', 4, 66, 3, -3.5], ['steel', 4, 66, 3, 3.5],
    ['copper', 20, 25, 12], ['copper', 33, 38, 12], ['copper', 46, 51, 12]),
  'fusion-gun': gun(0, ['dark', 4, 48, 11], ['brass', 14, 32, 16], ['lamp', 20, 26, 16],
    ['black', 44, 53, 14]),
  missile: gun(0, ['red', 8, 19, 4, -3], ['red', 8, 19, 4, 3], ['olive', -14, 12, 13],
    ['brass', 5, 8, 13]),
};

/** The rack is on the turret's right, and the gun along its middle. */
const RACK: Point = { x: -2, y: 20 };

/** A drone's guns are smaller, and any gun grows a little with its size class. */
function scaleOf({ kind, gun: fitted }: Vehicle): number {
  return (kind === 'drone' ? 0.72 : 0.95) + (fitted?.size ?? 1) * 0.05;
}

/** Paints a vehicle's turret, which turns about the origin. One with no weapons has none. */
export function paintMounts(painter: Painter, vehicle: Vehicle): void {
  const { pen } = painter;
  if (!vehicle.gun && !vehicle.missiles) return;
  pen.scale(scaleOf(vehicle), scaleOf(vehicle));
  if (vehicle.missiles) placed(pen, RACK, 0, () => paintGun(painter, MOUNTS.missile));
  if (vehicle.gun) paintGun(painter, MOUNTS[vehicle.gun.id]);
  domed(painter, mirrored([12, -8], [4, -14], [-11, -14], [-17, -7]), PLATE, 18);
  flat(painter, oval(-3, 0, 5.5), painter.team);
}

/** Where a mount's muzzle is, in squares ahead of the turret's pivot and to its right. */
export function mountMuzzle(vehicle: Vehicle, mount: MountId): Point {
  const scale = (scaleOf(vehicle) * VEHICLE_SIZE) / UNITS_PER_SQUARE;
  return { x: lengthOf(MOUNTS[mount]) * scale, y: mount === 'missile' ? RACK.y * scale : 0 };
}
