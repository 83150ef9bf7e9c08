import { type Pen, placed } from '../pen.ts';
import { GUNS } from './guns.ts';
import { paintArms, paintHand, paintLegs, paintTrunk } from './paint-body.ts';
import { paintGun } from './paint-gun.ts';
import { paintHead } from './paint-head.ts';
import { createPainter } from './shading.ts';
import { type FigureLook, SIZES, skeletonOf, UNITS_PER_SQUARE } from './skeleton.ts';

/**
 * Paints a soldier from above, centred on the origin and facing +x. His body is about a square
 * across, and the longest gun ends a square from his centre. `stride` swings his legs, from -1 to 1.
 */
export function paintFigure(pen: Pen, look: FigureLook, pixelsPerSquare: number, stride = 0): void {
  const skeleton = skeletonOf(look, stride);
  const { chest, head, gun, hands, back } = skeleton;
  const { weapon } = look;
  const painter = createPainter(pen, look);
  const scale = (pixelsPerSquare / UNITS_PER_SQUARE) * SIZES[look.pose];

  pen.save();
  pen.scale(scale, scale);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  paintLegs(painter, skeleton);
  paintArms(painter, skeleton);
  for (const hand of hands) paintHand(painter, hand);
  placed(pen, chest, chest.angle, () => paintTrunk(painter, back));
  if (weapon) placed(pen, gun, gun.angle, () => paintGun(painter, GUNS[weapon]));
  placed(pen, head, head.angle, () => paintHead(painter, look.hero));
  pen.restore();
}
