import { blended } from '../palette.ts';
import { polygon, slab, zigzag } from '../pen.ts';
import { type Gun, lengthOf, MATERIALS } from './guns.ts';
import { flat, type Painter, trim, tube } from './shading.ts';

/** Guns are drawn stouter than life, or a barrel would be one pixel wide. */
const GIRTH = 1.3;

/** Paints a gun with its trigger at the origin. */
export function paintGun(painter: Painter, gun: Gun): void {
  paintExtra(painter, gun);
  painter.pen.save();
  painter.pen.scale(1, GIRTH);
  for (const [material, from, to, width, aside = 0] of gun.parts) {
    const colour = MATERIALS[material];
    flat(painter, slab((from + to) / 2, aside, to - from, width, 1.8), colour);
    if (to - from > 10 && width > 5) {
      const edge = aside - width * 0.22;
      trim(painter, zigzag([from + 2, edge], [to - 2, edge]), blended(colour, '#ffffff', 0.3), 1.3);
    }
  }
  painter.pen.restore();
}

function paintExtra(painter: Painter, gun: Gun): void {
  const tip = lengthOf(gun);
  switch (gun.extra) {
    case 'bipod':
      tube(painter, zigzag([tip - 9, -11], [tip - 17, 0], [tip - 9, 11]), MATERIALS.steel, 2.2);
      return;
    case 'warhead':
      flat(
        painter,
        polygon([30, -3], [39, -8], [44, -8], [tip, 0], [44, 8], [39, 8], [30, 3]),
        MATERIALS.olive,
      );
      trim(painter, zigzag([41.5, -6.5], [41.5, 6.5]), MATERIALS.brass, 3);
      return;
    case 'limbs':
      trim(painter, zigzag([13, -30], [0, 0], [13, 30]), MATERIALS.white, 1.3);
      tube(painter, new Path2D('M13 -30 Q32 -20 28 0 Q32 20 13 30'), MATERIALS.tan, 4);
      return;
    case undefined:
      return;
  }
}
