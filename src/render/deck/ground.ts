import { onBoard } from '../../grid/board.ts';
import { plus, SIDES } from '../../grid/square.ts';
import { ORIGIN } from '../geometry.ts';
import { hashes } from './noise.ts';
import { paintBoulder } from './outcrop.ts';
import { roomAt } from './rooms.ts';
import { deckJoins } from './silhouette.ts';
import {
  black,
  fillBox,
  glow,
  gradient,
  polygon,
  spread,
  turned,
  WHOLE_SQUARE,
} from './strokes.ts';
import { angleToward, isPlanet, type Painter, type Spot } from './survey.ts';

/** How much darker the land is beyond a map's edge. */
export const DUSK = 0.42;

/** What a planet is made of. */
export interface Land {
  readonly stone: string;
  /** The side of a pit. */
  readonly chasm: string;
  readonly crag: Painter;
  /** Painted over every crag, so that it may cross their seams. */
  readonly summit?: Painter;
}

export function isOutdoors({ setting, board, square }: Spot): boolean {
  return isPlanet(setting) && roomAt(board, square)?.open === true;
}

/** Loose stones: slow going, and plainly no cover. */
export function paintScree(spot: Spot, land: Land): void {
  const between = hashes(spot.square, 91);
  glow(spot.pen, '#050506', 0.6, ORIGIN, 0.8);
  const rows = spread(-0.33, 0.33, 4);
  rows
    .flatMap((y) => rows.map((x) => ({ x: x + between(-0.09, 0.09), y: y + between(-0.09, 0.09) })))
    .forEach((centre, stone) => {
      paintBoulder(spot, 92 + stone, centre, between(0.04, 0.11), land.stone);
    });
}

/** The ground darkens where the map ends, and falls away in a broken bluff at a pit. */
export function paintBluff(spot: Spot, land: Land): void {
  const { pen, board, square } = spot;
  const joins = deckJoins(spot);
  const between = hashes(square, 89);
  for (const side of SIDES.filter((each) => !joins(each))) {
    turned(pen, angleToward(side), () => {
      fillBox(pen, gradient(pen, [0, -0.5, 0, 0.2], [black(DUSK), black(0)]), WHOLE_SQUARE);
      if (!onBoard(board, plus(square, side))) return;
      const lip = spread(0.5, -0.5, 6).map((x) => ({
        x,
        y: Math.abs(x) === 0.5 ? -0.42 : between(-0.48, -0.34),
      }));
      polygon(pen, land.chasm, [{ x: -0.5, y: -0.5 }, { x: 0.5, y: -0.5 }, ...lip]);
    });
  }
}
