import type { ModificationId } from '../../roster/modifications.ts';
import type { WeaponId } from '../../roster/weapons.ts';
import { COLOURS, faded } from '../palette.ts';
import { fill, type Pen, polygon, stroke, zigzag } from '../pen.ts';
import { boundsOf, piecesOf } from './fitted-gun.ts';
import { FINISHES, type Piece } from './gun-parts.ts';
import { litFromAbove } from './plate.ts';

/** A picture is at least so many of a gun's units high, so that a pistol still looks small. */
const LEAST_HEIGHT = 22;
const MARGIN = 4;

/** Paints pieces in their own units, with an outline so many of those wide. */
export function paintPieces(pen: Pen, pieces: readonly Piece[], outline: number): void {
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  for (const piece of pieces) {
    const { kind, corners } = piece;
    const colour = FINISHES[piece.finish];
    if (kind === 'cut') {
      fill(pen, polygon(...corners), faded(COLOURS.ink, 0.62));
    } else if (kind === 'wire') {
      const width = Math.max(0.7, outline * 0.9);
      stroke(pen, zigzag(...corners), COLOURS.ink, width + outline);
      stroke(pen, zigzag(...corners), colour, width);
    } else {
      const { y, height } = boundsOf([piece]);
      stroke(pen, polygon(...corners), COLOURS.ink, outline);
      fill(pen, polygon(...corners), litFromAbove(pen, colour, [y, y + height]));
    }
  }
}

/** Fills so many pixels with a gun seen from the side. */
export function paintProfile(
  pen: Pen,
  [width, height]: readonly [number, number],
  id: WeaponId,
  mods: readonly ModificationId[],
): void {
  const pieces = piecesOf(id, mods);
  const box = boundsOf(pieces);
  const unit = Math.min(
    width / (box.width + MARGIN),
    height / Math.max(LEAST_HEIGHT, box.height + MARGIN),
  );
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.scale(unit, unit);
  pen.translate(-box.x - box.width / 2, -box.y - box.height / 2);
  paintPieces(pen, pieces, height / 44 / unit);
  pen.restore();
}
