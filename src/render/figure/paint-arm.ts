import type { BladeId } from '../../roster/kit.ts';
import { COLOURS, faded } from '../palette.ts';
import { placed, polygon, slab, stroke, zigzag } from '../pen.ts';
import { GUNS, lengthOf, MATERIALS } from './guns.ts';
import { modified } from './modifications.ts';
import { paintGun } from './paint-gun.ts';
import { flat, type Painter, trim } from './shading.ts';
import type { FigureLook } from './skeleton.ts';

/** Lengths are in hundredths of a square. */
export const BLADES: Readonly<
  Record<BladeId, { readonly colour: string; readonly length: number }>
> = {
  knife: { colour: MATERIALS.white, length: 24 },
  bayonet: { colour: MATERIALS.white, length: 28 },
  sword: { colour: MATERIALS.white, length: 46 },
  'power-blade': { colour: COLOURS.charge, length: 50 },
};

/** Paints his gun with its trigger at the origin or, if he has none, his blade by its hilt. */
export function paintArm(
  painter: Painter,
  { weapon, mods, blade }: Pick<FigureLook, 'weapon' | 'mods' | 'blade'>,
): void {
  if (!weapon) {
    if (blade) paintBlade(painter, blade);
    return;
  }
  if (mods?.includes('bayonet')) {
    const lug = { x: lengthOf(GUNS[weapon]) - 9, y: 4 };
    placed(painter.pen, lug, 0, () => paintBlade(painter, 'bayonet'));
  }
  paintGun(painter, modified(GUNS[weapon], mods));
}

function paintBlade(painter: Painter, blade: BladeId): void {
  const { colour, length } = BLADES[blade];
  const edge = polygon([5, -3], [length, -3], [length - 9, 3.5], [5, 3.5]);
  if (blade === 'power-blade') stroke(painter.pen, edge, faded(painter.tone(colour), 0.35), 10);
  flat(painter, slab(-1, 0, 12, 5, 2), MATERIALS.wood);
  flat(painter, edge, colour);
  trim(painter, zigzag([7, -1.5], [length - 9, -1.5]), MATERIALS.dark, 1.2);
  flat(painter, slab(5, 0, 3, length / 3 + 2, 1), MATERIALS.brass);
}
