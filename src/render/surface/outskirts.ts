import type Phaser from 'phaser';
import type { Board } from '../../grid/board.ts';
import type { Setting } from '../../scenario/look.ts';
import { outskirtsOf, paintOutskirts } from '../deck/index.ts';
import { overlap } from '../geometry.ts';
import { createPen } from '../pen.ts';
import { createPlate, DEPTHS, type Plate, type Shot } from './plate.ts';

/** It is out of play, so it is painted once and left soft at any zoom. */
const PIXELS = 28;

/** The land round a map on a planet. Each side is painted when it is first seen. */
export function createOutskirts(
  scene: Phaser.Scene,
  setting: Setting,
): (board: Board, shot: Shot) => void {
  const plates = new Map<number, Plate>();
  let size = '';

  return (board, { visible }) => {
    if (size !== `${board.width} ${board.height}`) {
      size = `${board.width} ${board.height}`;
      for (const plate of plates.values()) plate.destroy();
      plates.clear();
    }
    outskirtsOf(board, setting).forEach((strip, side) => {
      const box = { ...strip, x: strip.x - 0.5, y: strip.y - 0.5 };
      if (plates.has(side) || !overlap(box, visible)) return;
      const pen = createPen(strip.width * PIXELS, strip.height * PIXELS);
      pen.scale(PIXELS, PIXELS);
      paintOutskirts(pen, board, setting, strip);
      const plate = createPlate(scene, DEPTHS.outskirts);
      plate.load(pen);
      plate.cover(box);
      plates.set(side, plate);
    });
  };
}
