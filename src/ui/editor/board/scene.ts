import { isFighting, type Soldier } from '../../../battle/state.ts';
import type { Board } from '../../../grid/board.ts';
import type { View } from '../../../render/camera/view.ts';
import { paintBase } from '../../../render/figure/bases.ts';
import { paintFigure } from '../../../render/figure/index.ts';
import { angleOf } from '../../../render/geometry.ts';
import { COLOURS, faded } from '../../../render/palette.ts';
import { createPen, type Pen } from '../../../render/pen.ts';
import { paintVeils, veilsOf } from '../../../render/veil.ts';
import { boardOf } from '../../../scenario/deploy.ts';
import { muster } from '../../../scenario/muster.ts';
import { centredOn, dressingOf, lookOfPiece } from '../../parts/map-painters.ts';
import type { Draft } from '../draft/draft.ts';
import { createDeckPainter, type Shot } from './chunks.ts';
import type { Deck } from './damage.ts';

/** In squares: room for the longest gun, whichever way it points. */
const SPRITE_SPAN = 3;
/** Below so many pixels to a square, grid lines would hide the deck. */
const COARSEST_GRID = 9;

/** Below so many, a piece needs a glow to be found at all. */
const SMALLEST_PLAIN = 18;

interface Scene extends Deck {
  readonly draft: Draft;
  readonly darkness: Pen | null;
  readonly pieces: readonly Soldier[];
}

/** Paints a frame, and says whether it needs another. */
type ScenePainter = (
  pen: Pen,
  draft: Draft,
  view: View,
  hand: Pick<Shot, 'focus' | 'isBusy'>,
) => boolean;

/** A stroke changes a row or two, and working out every square's conditions again would hold it up. */
function boardFor(draft: Draft, last: Scene | null): Board {
  const groundOf = ({ zones, gravity, air, light, map }: Draft): unknown[] => [
    zones,
    gravity,
    air,
    light,
    map.length,
    map[0]?.length,
  ];
  if (!last || groundOf(last.draft).some((part, index) => part !== groundOf(draft)[index]))
    return boardOf(draft);
  if (draft.map === last.draft.map) return last.board;
  const terrain = [...last.board.terrain];
  for (const [y, row] of draft.map.entries()) {
    if (row !== last.draft.map[y])
      terrain.splice(
        y * row.length,
        row.length,
        ...boardOf({ ...draft, map: [row], zones: [] }).terrain,
      );
  }
  return { ...last.board, terrain };
}

function darknessOf(board: Board): Pen | null {
  return board.light.includes(false) ? paintVeils(board, veilsOf(board, null)) : null;
}

function sceneOf(draft: Draft, last: Scene | null): Scene {
  if (last?.draft === draft) return last;
  const board = boardFor(draft, last);
  return {
    draft,
    board,
    look: dressingOf(draft),
    darkness: board === last?.board ? last.darkness : darknessOf(board),
    pieces: muster(draft, board, () => ({})).filter(isFighting),
  };
}

function paintGrid(pen: Pen, { board: { width, height } }: Scene, pixels: number): void {
  pen.fillStyle = faded(COLOURS.dim, 0.14);
  const [right, bottom] = [width * pixels, height * pixels];
  if (pixels >= COARSEST_GRID) {
    for (let x = pixels; x < right; x += pixels) pen.fillRect(x, 0, 1, bottom);
    for (let y = pixels; y < bottom; y += pixels) pen.fillRect(0, y, right, 1);
  }
  pen.strokeStyle = faded(COLOURS.dim, 0.5);
  pen.strokeRect(-0.5, -0.5, right + 1, bottom + 1);
}

function spriteOf(piece: Soldier, pixels: number): Pen {
  const pen = createPen(SPRITE_SPAN * pixels, SPRITE_SPAN * pixels);
  const middle = { x: (SPRITE_SPAN - 1) / 2, y: (SPRITE_SPAN - 1) / 2 };
  centredOn(pen, middle, pixels, 0, () => {
    pen.scale(pixels, pixels);
    paintBase(pen, piece.side, pixels < SMALLEST_PLAIN ? 'active' : 'waiting');
    pen.rotate(angleOf(piece.facing));
    paintFigure(pen, lookOfPiece(piece), 1);
  });
  return pen;
}

export function createScenePainter(): ScenePainter {
  const paintDeck = createDeckPainter();
  let scene: Scene | null = null;
  let sprites = new Map<string, Pen>();

  function paintPieces(pen: Pen, pieces: readonly Soldier[], pixels: number): void {
    const used = new Map<string, Pen>();
    for (const piece of pieces) {
      const key = JSON.stringify([lookOfPiece(piece), piece.facing, pixels]);
      const sprite = sprites.get(key) ?? spriteOf(piece, pixels);
      const corner = (-SPRITE_SPAN * pixels) / 2;
      used.set(key, sprite);
      centredOn(pen, piece.at, pixels, 0, () => pen.drawImage(sprite.canvas, corner, corner));
    }
    sprites = used;
  }

  return (pen, draft, view, hand) => {
    scene = sceneOf(draft, scene);
    const { board, darkness, pieces } = scene;
    const { width, height } = pen.canvas;
    const inPixels = (length: number): number => Math.round(length * devicePixelRatio);
    const [x, y, pixels] = [inPixels(view.x), inPixels(view.y), inPixels(view.scale)];
    const visible = {
      x: -x / pixels,
      y: -y / pixels,
      width: width / pixels,
      height: height / pixels,
    };
    pen.reset();
    pen.translate(x, y);
    const isBehind = paintDeck(pen, scene, { ...hand, pixels, visible });
    if (darkness) pen.drawImage(darkness.canvas, 0, 0, board.width * pixels, board.height * pixels);
    paintGrid(pen, scene, pixels);
    paintPieces(pen, pieces, pixels);
    return isBehind;
  };
}
