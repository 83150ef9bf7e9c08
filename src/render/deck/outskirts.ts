import { allSquares, type Board } from '../../grid/board.ts';
import { type Point, plus } from '../../grid/square.ts';
import type { Setting } from '../../scenario/look.ts';
import type { Box } from '../geometry.ts';
import { type Pen, placed } from '../pen.ts';
import { DUSK } from './ground.ts';
import { hashes, mottle, ramp } from './noise.ts';
import { paintBoulder } from './outcrop.ts';
import { shadeArea } from './raster.ts';
import { black, fillBox, type Patch } from './strokes.ts';
import { THEMES } from './themes/index.ts';

/** Squares that the land runs on for, beyond a map. */
const REACH = 4;
const FADE_DETAIL = 6;

/** The four strips of land round a map, in squares from its corner. A deck in space has none. */
export function outskirtsOf({ width, height }: Board, setting: Setting): Box[] {
  if (!THEMES[setting].land) return [];
  return [
    ...[-REACH, height].map((y) => ({ x: -REACH, y, width: width + 2 * REACH, height: REACH })),
    ...[-REACH, width].map((x) => ({ x, y: 0, width: REACH, height })),
  ];
}

function distanceBeyond({ width, height }: Board, { x, y }: Point): number {
  const past = (place: number, size: number): number =>
    Math.max(0, -0.5 - place, place + 0.5 - size);
  return Math.hypot(past(x, width), past(y, height));
}

/** Boulders, thickest at the map's edge, to say that the way is shut. */
function paintBoulders(pen: Pen, board: Board, setting: Setting, strip: Box, stone: string): void {
  for (const offset of allSquares({ width: strip.width + 2, height: strip.height + 2 })) {
    const square = plus(offset, { x: strip.x - 1, y: strip.y - 1 });
    const beyond = distanceBeyond(board, square);
    if (beyond === 0) continue;
    const between = hashes(square, 171);
    const spot = { pen, board, setting, square, terrain: 'space' } as const;
    placed(pen, square, 0, () => {
      for (let left = Math.ceil(between(-0.6, 2.4 / (beyond + 0.3))); left > 0; left--) {
        const radius = 0.07 + between(0, 1) ** 2 * 0.3;
        const [x, y] = [between(-1, 1) * (0.48 - radius), between(-1, 1) * (0.48 - radius)];
        paintBoulder(spot, 172 + left, { x, y }, radius, stone);
      }
    });
  }
}

/** Paints a strip of rough land that fades into the sky, with its corner at the pen's origin. */
export function paintOutskirts(pen: Pen, board: Board, setting: Setting, strip: Box): void {
  const { land, underlay } = THEMES[setting];
  const { width, height } = strip;
  const corner = { x: strip.x - 0.5, y: strip.y - 0.5 };
  const area: Patch = [corner.x + width / 2, corner.y + height / 2, width, height];
  pen.translate(-corner.x, -corner.y);
  underlay?.(pen, area);
  if (land) paintBoulders(pen, board, setting, strip, land.stone);
  fillBox(pen, black(DUSK), area);
  pen.globalCompositeOperation = 'destination-in';
  shadeArea(pen, corner, plus(corner, { x: width, y: height }), FADE_DETAIL, (x, y) => {
    const end = REACH * (1 - ramp(0.3, 0.7, mottle(x / 23, y / 23)) * 0.45);
    return [[0, 0, 0], 1 - ramp(0.5, end, distanceBeyond(board, { x, y }))];
  });
}
