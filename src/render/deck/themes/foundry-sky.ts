import type { Point } from '../../../grid/square.ts';
import { type Pen, placed } from '../../pen.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { glow, lines, type Segment, spread } from '../strokes.ts';

const SKY: Sky = {
  seed: 4.5,
  nebula: [
    [84, 42, 18],
    [52, 26, 24],
  ],
  planet: {
    ground: [
      [16, 12, 12],
      [34, 24, 22],
      [20, 15, 15],
      [140, 60, 22],
      [26, 18, 17],
      [48, 34, 28],
      [24, 18, 18],
    ],
    cloud: [40, 32, 30],
    overcast: 0.2,
    air: [176, 94, 46],
    banding: 1,
    sun: { x: 0.3, y: -0.85, z: 0.42 },
  },
  corner: { x: 0.5, y: 1 },
  offset: { x: -0.1, y: 0.72 },
  radius: 1.02,
};

/** The booms of the works, against the glare of the planet that it is mining. */
function paintGantries(pen: Pen, size: Point): void {
  const booms = [
    { at: { x: size.x * 0.97, y: size.y }, angle: -1.75 },
    { at: { x: 0, y: size.y * 0.16 }, angle: -0.12 },
  ];
  for (const { at, angle } of booms) {
    placed(pen, at, angle, () => {
      const bracing = spread(-0.1, 1.9, 41).flatMap((x): Segment[] => [
        [x, -0.025, x + 0.025, 0.025],
        [x + 0.025, 0.025, x + 0.05, -0.025],
      ]);
      lines(pen, '#2b211b', 0.004, bracing);
      lines(pen, '#382a20', 0.008, [
        [-0.1, -0.025, 1.95, -0.025],
        [-0.1, 0.025, 1.95, 0.025],
      ]);
      for (const x of spread(0.1, 1.9, 7)) glow(pen, '#ff9a3c', 0.9, { x, y: -0.025 }, 0.012);
    });
  }
}

export const paintFoundrySky: Backdrop = starrySky(SKY, paintGantries);
