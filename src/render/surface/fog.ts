import type Phaser from 'phaser';
import type { Picture } from '../stage.ts';
import { mixVeils, paintVeils, type Veil, veilsOf } from '../veil.ts';
import { createPlate, DEPTHS } from './plate.ts';

const FADE_TIME = 180;

/** Dims squares that are dark or out of sight. What it returns says whether it is still fading. */
export function createFog(
  scene: Phaser.Scene,
): (picture: Picture, now: number, fades: boolean) => boolean {
  const plate = createPlate(scene, DEPTHS.fog);
  let shown: Picture | null = null;
  let veils: readonly Veil[] = [];
  let fade: { from: readonly Veil[]; to: readonly Veil[]; start: number } | null = null;

  return (picture, now, fades) => {
    const { board, inSight } = picture;
    const isNew = inSight !== shown?.inSight || board !== shown.board;
    shown = picture;
    if (isNew) fade = { from: veils, to: veilsOf(board, inSight), start: now - 16 };
    if (!fade) return false;
    const { from, to, start } = fade;
    const progress = fades ? Math.min(1, (now - start) / FADE_TIME) : 1;
    veils = to.map((target, index) => mixVeils(from[index] ?? target, target, progress));
    if (veils.some(([, , , opacity]) => opacity > 0)) {
      plate.load(paintVeils(board, veils));
      plate.cover({ x: -0.5, y: -0.5, width: board.width, height: board.height });
    } else {
      plate.hide();
    }
    if (progress === 1) fade = null;
    return fade !== null;
  };
}
