import { expect, test } from 'vitest';
import { inkedBox } from '../../src/render/surface/trim.ts';

function picture(...rows: string[]) {
  const data = Uint8ClampedArray.from([...rows.join('')].flatMap((at) => [0, 0, 0, +(at === '#')]));
  return { data, width: rows[0].length, height: rows.length };
}

test('a sprite keeps its faintest ink, and one clear pixel on every side', () => {
  expect(inkedBox(picture('......', '......', '...#..', '..#...', '......'))).toEqual({
    x: 1,
    y: 1,
    width: 4,
    height: 4,
  });
  expect(inkedBox(picture('#'))).toEqual({ x: -1, y: -1, width: 3, height: 3 });
});

test('a blank sprite still has a texture', () => {
  expect(inkedBox(picture('..', '..'))).toMatchObject({ width: 1, height: 1 });
});
