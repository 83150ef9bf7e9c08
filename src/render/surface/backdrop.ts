import type Phaser from 'phaser';
import type { Scenery } from '../../scenario/look.ts';
import { paintBackdrop } from '../deck/index.ts';
import { createPen } from '../pen.ts';
import { createPlate, DEPTHS, type Shot } from './plate.ts';

/** The sky, which is too far away to move with the camera. */
export function createBackdrop(
  scene: Phaser.Scene,
  { setting, sky }: Scenery,
): (shot: Shot) => void {
  const plate = createPlate(scene, DEPTHS.backdrop);
  let painted: HTMLCanvasElement | null = null;

  return ({ visible, steady }) => {
    const { width, height } = scene.scale;
    if (!painted || (steady && (painted.width !== width || painted.height !== height))) {
      const pen = createPen(width, height);
      paintBackdrop(pen, width, height, setting, sky);
      plate.load(pen);
      painted = pen.canvas;
    }
    plate.cover(visible);
  };
}
