import { allSquares, type Board, terrainAt } from '../../grid/board.ts';
import { plus, type Square } from '../../grid/square.ts';
import type { Terrain } from '../../grid/terrain.ts';
import type { Look } from '../../scenario/look.ts';
import type { Box } from '../geometry.ts';
import { type Pen, placed } from '../pen.ts';
import { paintBarrier } from './barrier.ts';
import { paintConsole } from './console.ts';
import { paintCrate } from './crate.ts';
import { paintDebris } from './debris.ts';
import { paintDoorway, paintThreshold } from './door.ts';
import { paintDeckEdge } from './edge.ts';
import { isOutdoors, paintBluff, paintScree } from './ground.ts';
import { outline } from './joins.ts';
import { paintLamps, paintLightPools } from './lamps.ts';
import { paintMachinery } from './machinery.ts';
import { isOutcrop } from './outcrop.ts';
import { paintPad } from './pad.ts';
import { paintPartition } from './partition.ts';
import { paintRail, paintRailShadow, paintTruss } from './rail.ts';
import { paintOcclusion, paintShadows } from './shadows.ts';
import { deckJoins, WALL_CHAMFER } from './silhouette.ts';
import { paintStencils } from './stencils.ts';
import { fillBox, type Patch, tracePolygon, WHOLE_SQUARE, within } from './strokes.ts';
import { hasDeck, isDoorway, isWall, type Painter, type Spot } from './survey.ts';
import type { Theme } from './theme.ts';
import { THEMES } from './themes/index.ts';
import { paintSlit } from './wall.ts';

/** How many squares away a change of terrain can alter the picture. */
export const DECK_SPILL = 2;

/** A map's look, and its objectives, which on a planet may be landing pads. */
export interface Dressing extends Look {
  readonly objectives: readonly (readonly Square[])[];
}

/** The squares of a region and of a margin round it, leaving out open space. */
type Spots = (margin: number) => readonly Spot[];

const STANDING: Readonly<Partial<Record<Terrain, (spot: Spot, theme: Theme) => void>>> = {
  wall: (spot, { land, wall }) => (land && isOutcrop(spot) ? land.crag : wall)(spot),
  aperture: (spot, { wall }) => {
    wall(spot);
    paintSlit(spot);
  },
  partition: (spot, { cloth }) => paintPartition(spot, cloth),
  crate: (spot, { stock }) => paintCrate(spot, stock),
  cargo: (spot, { bundle, cloth }) => bundle(spot, cloth),
  barrier: (spot, { kerb }) => paintBarrier(spot, kerb),
  console: (spot, { desk }) => paintConsole(spot, desk),
};

function paintEach(spots: readonly Spot[], painter: Painter): void {
  for (const spot of spots) placed(spot.pen, spot.square, 0, () => painter(spot));
}

function paintFloor(spot: Spot, theme: Theme): void {
  if (isOutcrop(spot)) return;
  if (isWall(spot.terrain)) fillBox(spot.pen, '#1a2027', WHOLE_SQUARE);
  else if (isDoorway(spot.terrain)) paintDoorway(spot);
  else {
    theme.floor(spot);
    paintThreshold(spot, theme.doorWarning);
  }
}

/** Rubs out whatever fell off the deck, which is quicker than painting through a shaped clip. */
function trimToDeck(pen: Pen, spots: readonly Spot[]): void {
  pen.save();
  pen.globalCompositeOperation = 'destination-in';
  pen.fillStyle = '#000';
  pen.beginPath();
  for (const spot of spots.filter(({ board, square }) => hasDeck(board, square))) {
    const corners = outline(deckJoins(spot), 0, WALL_CHAMFER);
    tracePolygon(
      pen,
      corners.map((corner) => plus(corner, spot.square)),
    );
  }
  pen.fill();
  pen.restore();
}

function paintLitter(spot: Spot, { land }: Theme): void {
  if (spot.terrain !== 'debris') return;
  if (land && isOutdoors(spot)) paintScree(spot, land);
  else paintDebris(spot);
}

function paintGround(pen: Pen, board: Board, look: Dressing, area: Patch, spots: Spots): void {
  const theme = THEMES[look.setting];
  const { land } = theme;
  theme.underlay?.(pen, area);
  paintEach(spots(0), (spot) => paintFloor(spot, theme));
  if (land) for (const squares of look.objectives) paintPad(pen, board, squares);
  paintStencils(pen, look);
  theme.wear?.(pen, area);
  paintEach(spots(0), (spot) => (land ? paintBluff(spot, land) : paintDeckEdge(spot)));
  paintEach(spots(1), (spot) => paintLitter(spot, theme));
  paintEach(spots(0), paintOcclusion);
  paintShadows(pen, spots(1), theme.shadows);
  paintEach(spots(1), paintRailShadow);
  paintEach(spots(DECK_SPILL), (spot) => paintLightPools(spot, theme.lamp));
  trimToDeck(pen, spots(1));
}

function paintRoof(spot: Spot, { land, plant }: Theme): void {
  if (isOutcrop(spot)) land?.summit?.(spot);
  else if (plant) paintMachinery(spot, plant);
}

function paintFixtures(theme: Theme, spots: Spots): void {
  paintEach(spots(1), paintTruss);
  paintEach(spots(1), paintRail);
  paintEach(spots(1), (spot) => STANDING[spot.terrain]?.(spot, theme));
  paintEach(spots(1), (spot) => paintRoof(spot, theme));
  paintEach(spots(1), (spot) => paintLamps(spot, theme.lamp));
}

/**
 * Repaints a region, with its top-left corner at the context's origin. Regions join without seams
 * at a whole number of pixels a square. Space is left transparent, and doors are left without
 * their leaves.
 */
export function paintDeck(
  context: Pen,
  board: Board,
  look: Dressing,
  region: Box,
  pixelsPerSquare: number,
): void {
  const { x, y, width, height } = region;
  const spots: Spots = (margin) =>
    allSquares({ width: width + margin * 2, height: height + margin * 2 })
      .map((offset) => plus(offset, { x: x - margin, y: y - margin }))
      .map((square) => ({
        pen: context,
        board,
        setting: look.setting,
        square,
        terrain: terrainAt(board, square),
      }))
      .filter(({ terrain }) => terrain !== 'space');
  const area: Patch = [x + (width - 1) / 2, y + (height - 1) / 2, width, height];
  context.save();
  context.lineCap = 'butt';
  context.lineJoin = 'miter';
  context.scale(pixelsPerSquare, pixelsPerSquare);
  context.clearRect(0, 0, width, height);
  context.translate(0.5 - x, 0.5 - y);
  if (spots(1).length > 0) {
    within(context, area, 0, () => {
      paintGround(context, board, look, area, spots);
      paintFixtures(THEMES[look.setting], spots);
    });
  }
  context.restore();
}
