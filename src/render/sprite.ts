import type { Point } from '../grid/square.ts';
import type { Pen } from './pen.ts';

/** A small picture, baked once for each zoom so that both renderers only ever copy pixels. */
export interface Sprite {
  /** Sprites with one key are the same picture. */
  readonly key: string;
  /** In squares. */
  readonly width: number;
  readonly height: number;
  /** Paints round the origin, with the pen in squares. */
  paint(pen: Pen): void;
}

export interface Placement {
  readonly at: Point;
  readonly angle?: number;
  readonly scale?: number;
  /** Replaces `scale` along the sprite's own x axis. */
  readonly stretch?: number;
  readonly alpha?: number;
  /** Adds its light to what is beneath. */
  readonly shines?: boolean;
}

/** Draws a sprite, for this frame only. */
export type Stamp = (sprite: Sprite, placement: Placement) => void;

/** Something painted straight onto the board, with the pen in squares. */
export interface Drawing {
  /** It stays within a square of the box round these. */
  readonly extent: readonly Point[];
  paint(pen: Pen): void;
}

export function squareSprite(key: string, size: number, paint: (pen: Pen) => void): Sprite {
  return { key, width: size, height: size, paint };
}
