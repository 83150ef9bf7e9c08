import { type Pen, placed } from '../pen.ts';
import { paintHull, VEHICLE_SIZE } from '../vehicle/hulls.ts';
import { paintMounts } from '../vehicle/mounts.ts';
import { paintArm } from './paint-arm.ts';
import { paintArms, paintHand, paintLegs, paintTrunk } from './paint-body.ts';
import { paintHead } from './paint-head.ts';
import { type Painter, paintAs } from './shading.ts';
import { ARM_SIZE, type FigureLook, SIZES, skeletonOf } from './skeleton.ts';

/**
 * Paints a soldier or a vehicle from above, centred on the origin and facing +x. A body is about a
 * square across, and the longest gun ends a square and a quarter from its centre. `stride` swings
 * the legs, from -1 to 1.
 */
export function paintFigure(pen: Pen, look: FigureLook, pixelsPerSquare: number, stride = 0): void {
  const { vehicle } = look;
  paintAs(pen, look, pixelsPerSquare * (vehicle ? VEHICLE_SIZE : SIZES[look.pose]), (painter) => {
    if (vehicle) {
      paintHull(painter, vehicle, stride);
      paintMounts(painter, vehicle);
    } else {
      paintSoldier(painter, look, stride);
    }
  });
}

function paintSoldier(painter: Painter, look: FigureLook, stride: number): void {
  const { pen } = painter;
  const skeleton = skeletonOf(look, stride);
  const { chest, head, gun, hands, back } = skeleton;
  paintLegs(painter, skeleton);
  paintArms(painter, skeleton);
  for (const hand of hands) paintHand(painter, hand);
  placed(pen, chest, chest.angle, () => paintTrunk(painter, back, look.pack === true));
  placed(pen, gun, gun.angle, () => {
    pen.scale(ARM_SIZE, ARM_SIZE);
    paintArm(painter, look);
  });
  placed(pen, head, head.angle, () => paintHead(painter, look.hero));
}
