import { allSquares, type Board, terrainAt } from '../../grid/board.ts';
import { plus, type Square } from '../../grid/square.ts';
import type { Terrain } from '../../grid/terrain.ts';
import type { Look } from '../../scenario/look.ts';
import type { Box } from '../geometry.ts';
import { type Pen, placed } from '../pen.ts';
import { paintBarrier } from './barrier.ts';
import { paintCargoFloor } from './cargo-floor.ts';
import { paintCargo, paintPartition } from './cloth.ts';
import { paintConsole } from './console.ts';
import { paintCrate } from './crate.ts';
import { paintDebris } from './debris.ts';
import { paintDoorway, paintThreshold } from './door.ts';
import { isOutdoors, paintBluff, paintSand, paintScree, paintSurfaceFloor } from './ground.ts';
import { paintHabitatFloor } from './habitat-floor.ts';
import { paintDeckEdge, paintHullFloor } from './hull-floor.ts';
import { outline } from './joins.ts';
import { paintLamps, paintLightPools } from './lamps.ts';
import { paintMachinery } from './machinery.ts';
import { paintGrime, paintStencils } from './markings.ts';
import { type Drawn, NEAREST } from './nearest.ts';
import { isOutcrop, paintCrags, paintOutcrop } from './outcrop.ts';
import { paintPad } from './pad.ts';
import { paintRail, paintRailShadow, paintTruss } from './rail.ts';
import { LAMPLIGHT, paintOcclusion, paintShadows, SUNLIGHT } from './shadows.ts';
import { deckJoins, WALL_CHAMFER } from './silhouette.ts';
import { fillBox, type Patch, tracePolygon, WHOLE_SQUARE, within } from './strokes.ts';
import { hasDeck, isDoorway, isWall, type Spot } from './survey.ts';
import { paintSlit, paintWall } from './wall.ts';

/** How many squares away a change of terrain can alter the picture. */
export const DECK_SPILL = 2;

/** A map's look, and its objectives, which on a planet may be landing pads. */
export interface Dressing extends Look {
  readonly objectives: readonly (readonly Square[])[];
}

type Painter = (spot: Spot) => void;

/** The squares of a region and of a margin round it, leaving out open space. */
type Spots = (margin: number) => readonly Spot[];

const FLOORS: Readonly<Record<Drawn, Painter>> = {
  cargo: paintCargoFloor,
  habitat: paintHabitatFloor,
  hull: paintHullFloor,
  surface: paintSurfaceFloor,
};

const STANDING: Readonly<Partial<Record<Terrain, Painter>>> = {
  wall: (spot) => (isOutcrop(spot) ? paintOutcrop : paintWall)(spot),
  aperture: (spot) => {
    paintWall(spot);
    paintSlit(spot);
  },
  partition: paintPartition,
  crate: paintCrate,
  cargo: paintCargo,
  barrier: paintBarrier,
  console: paintConsole,
};

function paintEach(spots: readonly Spot[], painter: Painter): void {
  for (const spot of spots) placed(spot.pen, spot.square, 0, () => painter(spot));
}

function paintFloor(spot: Spot): void {
  if (isOutcrop(spot)) return;
  if (isWall(spot.terrain)) fillBox(spot.pen, '#1a2027', WHOLE_SQUARE);
  else if (isDoorway(spot.terrain)) paintDoorway(spot);
  else {
    FLOORS[NEAREST[spot.setting]](spot);
    paintThreshold(spot);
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

function paintLitter(spot: Spot): void {
  if (spot.terrain === 'debris') (isOutdoors(spot) ? paintScree : paintDebris)(spot);
}

function paintGround(pen: Pen, board: Board, look: Dressing, area: Patch, spots: Spots): void {
  const isPlanet = NEAREST[look.setting] === 'surface';
  if (isPlanet) paintSand(pen, area);
  paintEach(spots(0), paintFloor);
  if (isPlanet) for (const squares of look.objectives) paintPad(pen, board, squares);
  paintStencils(pen, look);
  paintGrime(pen, area);
  paintEach(spots(0), isPlanet ? paintBluff : paintDeckEdge);
  paintEach(spots(1), paintLitter);
  paintEach(spots(0), paintOcclusion);
  paintShadows(pen, spots(1), look.setting === 'hull' ? SUNLIGHT : LAMPLIGHT);
  paintEach(spots(1), paintRailShadow);
  paintEach(spots(DECK_SPILL), paintLightPools);
  trimToDeck(pen, spots(1));
}

function paintFixtures(spots: Spots): void {
  paintEach(spots(1), paintTruss);
  paintEach(spots(1), paintRail);
  paintEach(spots(1), (spot) => STANDING[spot.terrain]?.(spot));
  paintEach(spots(1), (spot) => (isOutcrop(spot) ? paintCrags : paintMachinery)(spot));
  paintEach(spots(1), paintLamps);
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
      paintFixtures(spots);
    });
  }
  context.restore();
}
