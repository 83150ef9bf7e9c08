import type { Box } from '../geometry.ts';

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** The part of a picture that holds any ink, and a clear pixel round it to smooth its edge against. */
export function inkedBox({ data, width, height }: Pixels): Box {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (right < 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}
