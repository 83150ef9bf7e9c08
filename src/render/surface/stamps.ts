import Phaser from 'phaser';
import type { Point } from '../../grid/square.ts';
import { ORIGIN, overlap } from '../geometry.ts';
import { createPen, placed } from '../pen.ts';
import type { Sprite, Stamp } from '../sprite.ts';
import { addTexture, type Shot } from './plate.ts';
import { inkedBox } from './trim.ts';

/** Sprites are turned and placed between pixels, so they are baked finer than the screen. */
const OVERSAMPLING = 1.6;
const FINEST = 360;

interface Stamps {
  /** Takes the last frame's sprites off the board. */
  begin(shot: Shot): void;
  /** A stamp that draws at a depth, each sprite over those before it. */
  layer(depth: number): Stamp;
}

/** Draws sprites with a pool of Phaser images, baking each texture when it is first needed. */
export function createStamps(scene: Phaser.Scene): Stamps {
  /** Where each sprite's middle lies in its texture, in pixels. */
  const baked = new Map<string, Point>();
  const pools: { readonly images: Phaser.GameObjects.Image[]; used: number }[] = [];
  let resolution = 0;
  let visible = { ...ORIGIN, width: 0, height: 0 };

  /** Clear margins are cut off, since without a graphics card they cost as much to draw as ink. */
  function bake(sprite: Sprite): Point {
    const width = Math.ceil(sprite.width * resolution);
    const height = Math.ceil(sprite.height * resolution);
    const pen = createPen(width, height, { willReadFrequently: true });
    placed(pen, { x: width / 2, y: height / 2 }, 0, () => {
      pen.scale(resolution, resolution);
      sprite.paint(pen);
    });
    const pixels = pen.getImageData(0, 0, width, height);
    const box = inkedBox(pixels);
    const trimmed = createPen(box.width, box.height);
    trimmed.putImageData(pixels, -box.x, -box.y);
    addTexture(scene, sprite.key, trimmed);
    const middle = { x: width / 2 - box.x, y: height / 2 - box.y };
    baked.set(sprite.key, middle);
    return middle;
  }

  function begin(shot: Shot): void {
    visible = shot.visible;
    for (const pool of pools) {
      for (const image of pool.images.slice(0, pool.used)) image.setVisible(false);
      pool.used = 0;
    }
    const wanted = Math.min(FINEST, shot.pixels * OVERSAMPLING);
    if (wanted === resolution || (resolution > 0 && !shot.steady)) return;
    resolution = wanted;
    for (const key of baked.keys()) scene.textures.remove(key);
    baked.clear();
  }

  function layer(depth: number): Stamp {
    const pool: (typeof pools)[number] = { images: [], used: 0 };
    pools.push(pool);
    return (sprite, { at, angle = 0, scale = 1, stretch = scale, alpha = 1, shines = false }) => {
      const reach = Math.max(sprite.width * stretch, sprite.height * scale);
      const bounds = { x: at.x - reach, y: at.y - reach, width: reach * 2, height: reach * 2 };
      if (alpha <= 0 || !overlap(bounds, visible)) return;
      const middle = baked.get(sprite.key) ?? bake(sprite);
      const image = pool.images[pool.used] ?? scene.add.image(0, 0, '__DEFAULT').setDepth(depth);
      pool.images[pool.used++] = image;
      if (image.texture !== scene.textures.get(sprite.key))
        image.setTexture(sprite.key).setDisplayOrigin(middle.x, middle.y);
      image
        .setPosition(at.x, at.y)
        .setRotation(angle)
        .setScale(stretch / resolution, scale / resolution)
        .setAlpha(alpha)
        .setBlendMode(shines ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL)
        .setVisible(true);
    };
  }

  return { begin, layer };
}
