import type { Point } from '../../grid/square.ts';
import { mix } from '../geometry.ts';
import type { Pen } from '../pen.ts';

/** Red, green and blue from 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number];

export function blend(from: Colour, to: Colour, share: number): Colour {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
}

export function brightened([red, green, blue]: Colour, light: number): Colour {
  return [red * light, green * light, blue * light];
}

/** The colour and opacity at a point. */
type Shader = (x: number, y: number) => readonly [Colour, number];

/** An image worked out pixel by pixel. The shader's x and y run from 0 to 1. */
export function raster(columns: number, rows: number, shader: Shader): OffscreenCanvas {
  const image = new ImageData(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [colour, opacity] = shader((column + 0.5) / columns, (row + 0.5) / rows);
      const start = (row * columns + column) * 4;
      image.data[start] = colour[0];
      image.data[start + 1] = colour[1];
      image.data[start + 2] = colour[2];
      image.data[start + 3] = opacity * 255;
    }
  }
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** Covers a rectangle, given by two corners, with a shader sampled so many times a unit. */
export function shadeArea(pen: Pen, from: Point, to: Point, detail: number, shader: Shader): void {
  const [width, height] = [to.x - from.x, to.y - from.y];
  const [columns, rows] = [Math.ceil(width * detail), Math.ceil(height * detail)];
  const image = raster(columns, rows, (x, y) => shader(from.x + x * width, from.y + y * height));
  pen.drawImage(image, from.x, from.y, width, height);
}
