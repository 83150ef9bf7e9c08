import type { JSX } from 'preact';
import { GUNS, lengthOf } from '../../../render/figure/guns.ts';
import { modified } from '../../../render/figure/modifications.ts';
import { paintGun } from '../../../render/figure/paint-gun.ts';
import { paintAs } from '../../../render/figure/shading.ts';
import { UNITS_PER_SQUARE } from '../../../render/figure/skeleton.ts';
import type { ModificationId } from '../../../roster/modifications.ts';
import type { WeaponId } from '../../../roster/weapons.ts';
import { Painting } from '../../parts/painting.tsx';

const DRESS = { side: 0, armour: 'none', pose: 'standing' } as const;

/** Every gun is drawn to one scale, at which the longest fills the picture. */
const SQUARES_ACROSS = 1.12;

export function GunPicture({
  id,
  mods = [],
}: {
  readonly id: WeaponId;
  readonly mods?: readonly ModificationId[];
}): JSX.Element {
  const paint = (pen: CanvasRenderingContext2D, width: number, height: number): void => {
    const gun = modified(GUNS[id], mods);
    const butt = Math.min(...gun.parts.map(([, from]) => from));
    const square = width / SQUARES_ACROSS;
    const middle = (butt + lengthOf(gun)) / 2 / UNITS_PER_SQUARE;
    pen.translate(width / 2 - middle * square, height / 2);
    // Turned over, so that a magazine hangs below.
    pen.scale(1, -1);
    paintAs(pen, DRESS, square, (painter) => paintGun(painter, gun));
  };
  return <Painting class="gun-picture" subject={[id, ...mods].join()} paint={paint} />;
}
