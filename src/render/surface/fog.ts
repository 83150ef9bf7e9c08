import type Phaser from 'phaser';
import type { Board } from '../../grid/board.ts';
import { mix } from '../geometry.ts';
import { createPen, type Pen } from '../pen.ts';
import { shadeOf } from '../shade.ts';
import type { Picture } from '../stage.ts';
import { createPlate, DEPTHS } from './plate.ts';

const FOG_COLOUR = [3, 6, 12];
const FOG_OPACITY = 0.6;
/** Stretching so few pixels over a square is what softens the fog's edge. */
const PIXELS_PER_SQUARE = 3;
const FADE_TIME = 180;

/** Dims the squares out of sight. The function it returns says whether it is still fading. */
export function createFog(
  scene: Phaser.Scene,
): (picture: Picture, now: number, fades: boolean) => boolean {
  const plate = createPlate(scene, DEPTHS.fog);
  let shown: Picture | null = null;
  let shade: readonly number[] = [];
  let fade: { from: readonly number[]; to: readonly number[]; start: number } | null = null;

  return (picture, now, fades) => {
    const { board, inSight } = picture;
    const isNew = inSight !== shown?.inSight || board !== shown.board;
    shown = picture;
    if (!inSight) {
      plate.hide();
      shade = [];
      fade = null;
      return false;
    }
    if (isNew) fade = { from: shade, to: shadeOf(board, inSight), start: now - 16 };
    if (!fade) return false;
    const { from, to, start } = fade;
    const progress = fades ? Math.min(1, (now - start) / FADE_TIME) : 1;
    shade = to.map((target, index) => mix(from[index] ?? target, target, progress));
    plate.load(paintFog(board, shade));
    plate.cover({ x: -0.5, y: -0.5, width: board.width, height: board.height });
    if (progress === 1) fade = null;
    return fade !== null;
  };
}

function paintFog({ width, height }: Board, shade: readonly number[]): Pen {
  const image = new ImageData(width, height);
  shade.forEach((amount, index) => {
    image.data.set(FOG_COLOUR, index * 4);
    image.data[index * 4 + 3] = amount * FOG_OPACITY * 255;
  });
  const coarse = createPen(width, height);
  coarse.putImageData(image, 0, 0);
  const pen = createPen(width * PIXELS_PER_SQUARE, height * PIXELS_PER_SQUARE);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(coarse.canvas, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen;
}
