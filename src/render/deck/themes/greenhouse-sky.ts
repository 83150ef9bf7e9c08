import { allSquares } from '../../../grid/board.ts';
import type { Point } from '../../../grid/square.ts';
import { ORIGIN } from '../../geometry.ts';
import { faded } from '../../palette.ts';
import type { Pen } from '../../pen.ts';
import { edgesOf } from '../joins.ts';
import { hash } from '../noise.ts';
import { type Backdrop, type Sky, starrySky } from '../sky.ts';
import { lines, polygon } from '../strokes.ts';

const SKY: Sky = {
  seed: 2.5,
  nebula: [
    [22, 66, 52],
    [66, 34, 74],
  ],
  planet: {
    ground: [
      [12, 48, 72],
      [18, 70, 84],
      [44, 88, 54],
      [34, 72, 44],
      [92, 104, 66],
    ],
    cloud: [150, 176, 178],
    overcast: 0.2,
    air: [120, 200, 196],
    banding: 1,
    sun: { x: 0.6, y: 0.78, z: 0.15 },
  },
  corner: ORIGIN,
  offset: { x: 0.06, y: -0.1 },
  radius: 0.52,
};

/** The sky is seen through the triangular panes of an outer dome. */
function paintDome(pen: Pen, size: Point): void {
  const pitch = 0.2;
  const grid = {
    width: Math.ceil(size.x / pitch) + 2,
    height: Math.ceil(size.y / pitch / 0.87) + 2,
  };
  const node = (column: number, row: number): Point => {
    const x = (column - 1 + (row % 2) / 2) * pitch;
    return { x, y: (row - 1) * pitch * 0.87 + ((x / size.x - 0.5) * 2) ** 2 * 0.09 };
  };
  for (const { x, y } of allSquares(grid)) {
    const pane = [node(x, y), node(x + 1, y), node(x + (y % 2), y + 1)];
    polygon(pen, faded('#8fd6c4', hash({ x, y }, 113) ** 3 * 0.08), pane);
    lines(pen, '#1f302f', 0.004, edgesOf(pane));
  }
}

export const paintGreenhouseSky: Backdrop = starrySky(SKY, paintDome);
