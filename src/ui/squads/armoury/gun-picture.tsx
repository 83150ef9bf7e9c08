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

/** Every gun is drawn at the scale that the deepest needs, unless it is too long for that. */
const MARGIN = 10;
const DEEPEST = 48;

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
    const tip = lengthOf(gun);
    const unit = Math.min(width / (tip - butt + MARGIN), height / DEEPEST);
    pen.translate(width / 2 - (unit * (butt + tip)) / 2, height * 0.42);
    // Turned over, so that a magazine hangs below.
    pen.scale(1, -1);
    paintAs(pen, DRESS, unit * UNITS_PER_SQUARE, (painter) => paintGun(painter, gun));
  };
  return <Painting class="gun-picture" subject={[id, ...mods].join()} paint={paint} />;
}
