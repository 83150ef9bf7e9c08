import type Phaser from 'phaser';
import { allSquares, type Board, indexOf, terrainAt } from '../../grid/board.ts';
import type { Terrain } from '../../grid/terrain.ts';
import { DECK_SPILL, type Dressing, paintDeck } from '../deck/index.ts';
import { type Box, boxAround, overlap } from '../geometry.ts';
import { createPen } from '../pen.ts';
import { createPlate, DEPTHS, type Plate, type Shot } from './plate.ts';

const CHUNK_SQUARES = 8;
const FINEST = 256;
/** Pixels that chunks out of view may keep between them. */
const SPARE_PIXELS = 12_000_000;
/** Milliseconds of a frame that may go on sharpening chunks after a zoom. */
const SHARPENING_TIME = 12;
/** And on chunks that show nothing yet. A vast map comes in by parts, and the page stays alive. */
const FILLING_TIME = 250;

const WORK_OF_BATTLE: readonly Terrain[] = ['debris', 'door', 'open-door'];

interface Chunk {
  /** In squares, from the board's corner. */
  readonly region: Box;
  /** In the world, where a square's centre is whole. */
  readonly box: Box;
  plate: Plate | null;
  /** The resolution it was painted at, or zero if it is out of date. */
  pixels: number;
  /** An edit far off may have changed it a little, so it is painted again when there is time. */
  isDoubtful: boolean;
}

/**
 * The deck, in chunks that are painted when first seen, at the screen's own resolution. The
 * function it returns says whether any chunk is still waiting to be painted.
 */
export function createDeck(
  scene: Phaser.Scene,
  look: Dressing,
  isScenery: boolean,
): (board: Board, shot: Shot) => boolean {
  let shown: Board | null = null;
  let chunks: Chunk[] = [];
  const fillingTime = isScenery ? SHARPENING_TIME : FILLING_TIME;

  function follow(board: Board): void {
    const before = shown;
    shown = board;
    if (before?.width !== board.width || before.height !== board.height) {
      chunks.forEach(discard);
      chunks = chunksOf(board);
      return;
    }
    for (const square of allSquares(board)) {
      const index = indexOf(board, square);
      const isAsLit = board.light[index] === before.light[index];
      if (isAsLit && board.terrain[index] === before.terrain[index]) continue;
      const spill = boxAround([square], DECK_SPILL + (isAsLit ? 0.5 : 1.5));
      // Battle only opens doors and leaves debris. Any other change may reshape a whole room.
      const isEdit =
        !WORK_OF_BATTLE.includes(terrainAt(board, square)) &&
        board.terrain[index] !== before.terrain[index];
      for (const chunk of chunks) {
        if (overlap(chunk.box, spill)) chunk.pixels = 0;
        chunk.isDoubtful ||= isEdit;
      }
    }
  }

  function paint(chunk: Chunk, board: Board, pixels: number): void {
    const pen = createPen(chunk.region.width * pixels, chunk.region.height * pixels);
    paintDeck(pen, board, look, chunk.region, pixels);
    chunk.plate ??= createPlate(scene, DEPTHS.deck);
    chunk.plate.load(pen);
    chunk.pixels = pixels;
    chunk.isDoubtful = false;
  }

  return (board, shot) => {
    if (board !== shown) follow(board);
    const pixels = Math.min(FINEST, shot.pixels);
    const start = performance.now();
    let spare = SPARE_PIXELS;
    let blurred = false;
    for (const chunk of chunks) {
      if (overlap(chunk.box, shot.visible)) {
        const spent = performance.now() - start;
        const sharpens =
          (chunk.pixels !== pixels || chunk.isDoubtful) && shot.steady && spent < SHARPENING_TIME;
        if (sharpens || (chunk.pixels === 0 && spent < fillingTime)) paint(chunk, board, pixels);
        chunk.plate?.cover(chunk.box);
        blurred ||= chunk.pixels !== pixels || chunk.isDoubtful;
      } else {
        chunk.plate?.hide();
        spare -= (chunk.pixels * CHUNK_SQUARES) ** 2;
        if (spare < 0) discard(chunk);
      }
    }
    return blurred;
  };
}

function discard(chunk: Chunk): void {
  chunk.plate?.destroy();
  chunk.plate = null;
  chunk.pixels = 0;
}

function chunksOf(board: Board): Chunk[] {
  const grid = {
    width: Math.ceil(board.width / CHUNK_SQUARES),
    height: Math.ceil(board.height / CHUNK_SQUARES),
  };
  return allSquares(grid).map((cell) => {
    const [x, y] = [cell.x * CHUNK_SQUARES, cell.y * CHUNK_SQUARES];
    const width = Math.min(CHUNK_SQUARES, board.width - x);
    const height = Math.min(CHUNK_SQUARES, board.height - y);
    const box = { x: x - 0.5, y: y - 0.5, width, height };
    return { region: { x, y, width, height }, box, plate: null, pixels: 0, isDoubtful: false };
  });
}
