import Phaser from 'phaser';
import type { Box } from '../geometry.ts';
import type { Pen } from '../pen.ts';

/** The layers of the board, lowest first. */
export const DEPTHS = {
  backdrop: -1,
  outskirts: 0,
  deck: 1,
  floor: 2,
  fog: 3,
  beams: 4,
  climate: 5,
  objectives: 6,
  watches: 7,
  danger: 8,
  planBelow: 9,
  pieces: 10,
  planAbove: 11,
  effects: 12,
} as const;

/** What the camera shows in one frame. */
export interface Shot {
  /** In squares. */
  readonly visible: Box;
  /** Device pixels in a square. */
  readonly pixels: number;
  /** The zoom and size have held still long enough to be worth repainting for. */
  readonly steady: boolean;
}

/** An image on the board that owns its texture. */
export interface Plate {
  /** Shows what a pen has painted, in place of what it showed before. */
  load(pen: Pen): void;
  /** Stretches it over part of the board. */
  cover(box: Box): void;
  hide(): void;
  destroy(): void;
}

/** Makes a texture of a canvas. `addCanvas` would also read all its pixels back, which is slow. */
export function addTexture(scene: Phaser.Scene, key: string, { canvas }: Pen): void {
  const texture = scene.textures.create(key, canvas);
  texture?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  // Sizes that are powers of two would repeat, and bleed in from the far edge.
  const { CLAMP_TO_EDGE } = Phaser.Textures.WrapMode;
  texture?.setWrap(CLAMP_TO_EDGE, CLAMP_TO_EDGE);
}

let plates = 0;

export function createPlate(scene: Phaser.Scene, depth: number): Plate {
  const key = `plate ${plates++}`;
  const image = scene.add.image(0, 0, '__DEFAULT').setDepth(depth).setVisible(false);

  function unload(): void {
    if (scene.textures.exists(key)) scene.textures.remove(key);
  }

  return {
    load(pen) {
      unload();
      addTexture(scene, key, pen);
      image.setTexture(key).setOrigin(0);
    },
    cover({ x, y, width, height }) {
      image.setPosition(x, y).setDisplaySize(width, height).setVisible(true);
    },
    hide: () => image.setVisible(false),
    destroy() {
      image.destroy();
      unload();
    },
  };
}
