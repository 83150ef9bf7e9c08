import { type Painter, paintAs, tube } from '../figure/shading.ts';
import type { FigureLook } from '../figure/skeleton.ts';
import { BOTH_WAYS } from '../geometry.ts';
import { blended, COLOURS } from '../palette.ts';
import { fill, glow, oval, type Pen, placed, slab, star, zigzag } from '../pen.ts';
import { type Mood, paintFace } from './face.ts';
import { boundsOf, piecesOf } from './fitted-gun.ts';
import { paintHeadwear, paintLining } from './helmets.ts';
import { paintPieces } from './paint-profile.ts';
import { plate } from './plate.ts';

export type Sitter = Pick<
  FigureLook,
  'name' | 'side' | 'hero' | 'armour' | 'weapon' | 'mods' | 'pack'
> &
  Mood;

/** How far down the picture his eyes are, as a share of it. */
const EYE_LINE = 0.42;
const STRUT = '#e4ebf1';
const POWER = '#9ff5ff';

/** A gun slung behind his shoulder, muzzle up. A pistol would not show there. */
function paintSlung({ pen }: Painter, { weapon, mods = [] }: Sitter): void {
  if (!weapon) return;
  const pieces = piecesOf(weapon, mods);
  const { x, width } = boundsOf(pieces);
  if (width < 50) return;
  placed(pen, { x: 43, y: Math.max(-36, 34 - width * 0.62) }, -1.42, () => {
    pen.scale(0.95, 0.95);
    pen.translate(-x - width, 0);
    paintPieces(pen, pieces, 1.6);
  });
}

function paintBack(painter: Painter, hasJets: boolean): void {
  const { pack } = painter.outfit;
  for (const side of BOTH_WAYS) {
    if (hasJets) plate(painter, slab(side * 40, 24, 13, 30, 5), COLOURS.momentum, [9, 39]);
    if (pack === 'tanks') plate(painter, slab(side * 27, 30, 15, 34, 7), '#8c99a6', [13, 47]);
    if (pack === 'reactor') plate(painter, slab(side * 29, 22, 17, 44, 3), '#4a5562', [0, 44]);
  }
}

function paintChest(painter: Painter): void {
  const { pen, outfit, cloth, team, likeness } = painter;
  const reach = outfit.shoulder * 1.95;
  plate(painter, slab(0, 25, 17, 20, 4), blended(likeness.skin, COLOURS.ink, 0.3), [0, 40]);
  const trunk = `M${-reach - 4} 62 Q${-reach - 2} 36 ${-reach + 12} 34 L-11 28 Q0 38 11 28 L${reach - 12} 34 Q${reach + 2} 36 ${reach + 4} 62 Z`;
  plate(painter, new Path2D(trunk), cloth, [26, 64]);
  if (outfit.plate) {
    const breastplate = 'M-25 62 V33 L-15 30 Q0 43 15 30 L25 33 V62 Z';
    plate(painter, new Path2D(breastplate), painter.plate, [28, 64]);
  }
  if (outfit.pack === 'tanks') plate(painter, slab(0, 31, 46, 11, 5), '#77848f', [25, 37]);
  for (const side of BOTH_WAYS) {
    if (outfit.pack === 'pouches')
      plate(painter, slab(side * 12, 54, 13, 13, 2), '#8d7f5c', [47, 61]);
    if (outfit.struts)
      tube(
        painter,
        zigzag([side * 9, 52], [side * 22, 45], [side * 30, 24], [side * 46, 30]),
        STRUT,
        3.6,
      );
    if (!outfit.pad) continue;
    const { length, width, round } = outfit.pad;
    placed(pen, { x: side * (reach - 5), y: 45 }, side * 0.5, () =>
      plate(painter, slab(0, 0, length * 1.1, width * 1.25, round), team, [-width, width]),
    );
  }
  if (outfit.struts) plate(painter, oval(0, 51, 5.5), POWER, [45, 70]);
  else if (outfit.pack === 'tanks' || outfit.pack === 'case') {
    plate(painter, slab(0, 50, 22, 11, 2), '#2b343e', [44, 56]);
    fill(pen, slab(-4, 50, 9, 4), team);
    fill(pen, oval(6, 50, 2), likeness.paint);
  }
}

/** Fills a square of so many pixels with a soldier's head and shoulders, from the front. */
export function paintPortrait(pen: Pen, sitter: Sitter, size: number): void {
  pen.save();
  pen.clip(slab(size / 2, size / 2, size, size, size * 0.08));
  pen.translate(size / 2, size * EYE_LINE);
  paintAs(pen, { ...sitter, pose: 'standing' }, size, (painter) => {
    glow(pen, 62, painter.team, 0.4);
    paintSlung(painter, sitter);
    paintBack(painter, sitter.pack === true);
    paintChest(painter);
    paintLining(painter);
    paintFace(pen, painter.likeness, sitter);
    paintHeadwear(painter);
    if (sitter.hero)
      placed(pen, { x: -38, y: -30 }, 0, () =>
        plate(painter, star(5, 9, 4), COLOURS.hero, [-9, 16]),
      );
  });
  pen.restore();
}
