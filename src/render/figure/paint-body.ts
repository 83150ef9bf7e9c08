import type { Point } from '../../grid/square.ts';
import { ahead, BOTH_WAYS, bearing, between } from '../geometry.ts';
import { blended, COLOURS } from '../palette.ts';
import { oval, placed, polygon, polyline, slab, zigzag } from '../pen.ts';
import { domed, flat, type Painter, trim, tube } from './shading.ts';
import type { Skeleton } from './skeleton.ts';

const BOOT = '#3a444f';
const STRUT = '#e4ebf1';
const POWER = '#9ff5ff';

export function paintLegs(painter: Painter, { legs }: Skeleton): void {
  const { outfit, pen } = painter;
  const trousers = blended(outfit.cloth ?? '#66788a', COLOURS.ink, 0.14);
  for (const leg of legs) {
    const [, [kneeX, kneeY], [footX, footY]] = leg;
    const foot = { x: footX, y: footY };
    placed(pen, foot, bearing({ x: kneeX, y: kneeY }, foot), () =>
      flat(painter, slab(3, 0, 14, outfit.limb + 1, 4.5), BOOT),
    );
    tube(painter, zigzag(...leg), trousers, outfit.limb + 1.5);
    if (outfit.struts) trim(painter, zigzag(...leg), STRUT, 2.5);
    if (outfit.pad) flat(painter, oval(kneeX, kneeY, outfit.limb * 0.36), painter.team);
  }
}

export function paintArms(painter: Painter, { chest, hands }: Skeleton): void {
  const { outfit } = painter;
  hands.forEach((hand, index) => {
    const side = index === 0 ? -1 : 1;
    const shoulder = ahead(chest, chest.angle, 1, side * outfit.shoulder);
    const elbow = ahead(between(shoulder, hand, 0.5), bearing(shoulder, hand), 0, side * 6);
    const arm = polyline([shoulder, elbow, hand]);
    tube(painter, arm, painter.cloth, outfit.limb);
    if (outfit.struts) {
      tube(painter, arm, STRUT, 2.5);
      flat(painter, oval(elbow.x, elbow.y, 3.5), painter.team);
    }
  });
}

export function paintHand(painter: Painter, at: Point): void {
  const { cloth, limb } = painter.outfit;
  flat(painter, oval(at.x, at.y, limb * 0.46), cloth ? BOOT : painter.likeness.skin);
}

/** Paints the trunk, pack and shoulders, with the chest at the origin. */
export function paintTrunk(painter: Painter, back: number, hasJets: boolean): void {
  const { outfit, pen } = painter;
  const { shoulder, limb, pad } = outfit;
  if (back > 0) {
    domed(painter, slab(-back / 2, 0, back + 14, shoulder * 1.45, 9), painter.cloth, back + 14);
  }
  domed(painter, oval(0, 0, limb + 4, shoulder + limb / 2), painter.cloth, shoulder + 8);
  if (outfit.plate) domed(painter, slab(0, 0, limb * 2 + 9, shoulder * 1.5, 8), painter.plate, 24);
  placed(pen, { x: back > 0 ? -14 : -limb - 9, y: 0 }, 0, () => {
    if (hasJets) paintJets(painter);
    paintPack(painter);
  });
  if (!pad) return;
  for (const side of BOTH_WAYS) {
    placed(pen, { x: 0, y: side * shoulder }, side * -0.16, () => {
      domed(painter, slab(0, 0, pad.length, pad.width, pad.round), painter.team, pad.length * 0.7);
      if (pad.length < 25) return;
      const seam = zigzag([-pad.length * 0.36, side * 3], [pad.length * 0.36, side * 3]);
      trim(painter, seam, blended(painter.team, COLOURS.ink, 0.55), 2);
    });
  }
}

/** A manoeuvring pack: a yoke, with a thruster behind each shoulder. */
function paintJets(painter: Painter): void {
  tube(painter, zigzag([-2, -23], [-8, -12], [-8, 12], [-2, 23]), STRUT, 5);
  for (const side of BOTH_WAYS) {
    placed(painter.pen, { x: -3, y: side * 24 }, side * -0.3, () => {
      flat(painter, polygon([-4, -2.5], [-16, -6], [-16, 6], [-4, 2.5]), STRUT);
      flat(painter, slab(1, 0, 14, 10, 4), COLOURS.momentum);
    });
  }
}

function paintPack(painter: Painter): void {
  const { plate, team } = painter;
  switch (painter.outfit.pack) {
    case 'none':
      return;
    case 'pouches':
      for (const side of BOTH_WAYS) flat(painter, slab(1, side * 7, 9, 11, 2.5), '#8d7f5c');
      return;
    case 'tanks':
      // In his own colour, since one suit is otherwise much like the next.
      domed(painter, slab(-2, 0, 19, 34, 5), '#aab6c2', 22);
      for (const side of BOTH_WAYS) {
        flat(painter, slab(-3, side * 7, 12, 11, 4.5), painter.likeness.paint);
      }
      return;
    case 'case':
      domed(painter, slab(0, 0, 14, 28, 3), plate, 18);
      trim(painter, zigzag([-3, -8], [-3, 8]), team, 3);
      return;
    case 'cell':
      tube(painter, zigzag([12, -25], [-3, -19], [-3, 19], [12, 25]), STRUT, 3.5);
      domed(painter, slab(-2, 0, 16, 19, 4), plate, 14);
      flat(painter, oval(-3, 0, 4), POWER);
      return;
    case 'reactor':
      domed(painter, slab(0, 0, 21, 44, 5), plate, 27);
      for (const side of BOTH_WAYS) {
        flat(painter, oval(-4, side * 12, 7.5), BOOT);
        flat(painter, oval(-4, side * 12, 3.8), POWER);
      }
      return;
  }
}
