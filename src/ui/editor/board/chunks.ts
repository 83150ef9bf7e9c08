import { allSquares } from '../../../grid/board.ts';
import { distance, type Square } from '../../../grid/square.ts';
import { between, boxAround, overlap } from '../../../render/geometry.ts';
import { createPen, type Pen, placed } from '../../../render/pen.ts';
import type { Area } from '../../../scenario/schema.ts';
import { paintRegion } from '../../parts/map-painters.ts';
import { farCorner } from '../draft/terrain.ts';
import { type Deck, damageBetween, damageOfSurvey, surveyOf } from './damage.ts';

const CHUNK_SQUARES = 8;
/** Milliseconds of a frame that may go on painting, with a hand at work and without. */
const BUSY_TIME = 8;
const IDLE_TIME = 40;
/** A chunk finer than this is too large to keep once it is out of view. */
const FINEST_KEPT = 32;
const UNPAINTED = '#18222e';

interface Chunk {
  readonly region: Area;
  pen: Pen | null;
  /** The pixels to a square that it was painted at. */
  pixels: number;
  /** The part that is out of date. */
  stale: Area | null;
}

export interface Shot {
  readonly pixels: number;
  readonly visible: Area;
  /** Painting starts here, and works outward. */
  readonly focus: Square;
  /** A drag is under way, so only what it touches is worth repainting. */
  readonly isBusy: boolean;
}

/** Draws with the map's corner at the origin, and says whether it needs another frame. */
type DeckPainter = (pen: Pen, deck: Deck, shot: Shot) => boolean;

function chunksOf({ board: { width, height } }: Deck): Chunk[] {
  const across = (squares: number): number => Math.ceil(squares / CHUNK_SQUARES);
  return allSquares({ width: across(width), height: across(height) }).map((cell) => {
    const [x, y] = [cell.x * CHUNK_SQUARES, cell.y * CHUNK_SQUARES];
    const size = {
      width: Math.min(CHUNK_SQUARES, width - x),
      height: Math.min(CHUNK_SQUARES, height - y),
    };
    return { region: { x, y, ...size }, pen: null, pixels: 0, stale: null };
  });
}

function spoil(chunks: readonly Chunk[], areas: readonly Area[]): void {
  const ends = ({ x, y, width, height }: Area): Square[] => [
    { x, y },
    { x: x + width, y: y + height },
  ];
  for (const chunk of chunks.filter(({ pen }) => pen)) {
    for (const area of areas) {
      const part = overlap(chunk.region, area);
      if (part) chunk.stale = boxAround([...ends(part), ...ends(chunk.stale ?? part)], 0);
    }
  }
}

function repaint(chunk: Chunk, { board, look }: Deck, pixels: number): void {
  const { region } = chunk;
  const kept = chunk.pixels === pixels ? chunk.pen : null;
  const pen = kept ?? createPen(region.width * pixels, region.height * pixels);
  placed(pen, { x: -region.x * pixels, y: -region.y * pixels }, 0, () =>
    paintRegion(pen, board, look, (kept && chunk.stale) ?? region, pixels),
  );
  Object.assign(chunk, { pen, pixels, stale: null });
}

/** The deck in chunks, of which a frame repaints only what has changed, and only as much as fits. */
export function createDeckPainter(): DeckPainter {
  let drawn: Deck | null = null;
  let surveyed: { readonly deck: Deck; readonly survey: readonly string[] } | null = null;
  let chunks: Chunk[] = [];

  function follow(deck: Deck, pen: Pen, isBusy: boolean): void {
    const { board, look } = deck;
    if (drawn?.board.width !== board.width || drawn.board.height !== board.height) {
      chunks = chunksOf(deck);
      surveyed = null;
    } else if (drawn.look.setting !== look.setting)
      spoil(
        chunks,
        chunks.map(({ region }) => region),
      );
    else if (drawn !== deck) spoil(chunks, damageBetween(drawn, deck));
    drawn = deck;
    if (isBusy || surveyed?.deck === deck) return;
    const survey = surveyOf(deck, pen);
    spoil(chunks, damageOfSurvey(board, surveyed?.survey ?? survey, survey));
    surveyed = { deck, survey };
  }

  return (pen, deck, { pixels, visible, focus, isBusy }) => {
    follow(deck, pen, isBusy);
    const away = ({ region }: Chunk): number =>
      distance(between(region, farCorner(region), 0.5), focus);
    const deadline = performance.now() + (isBusy ? BUSY_TIME : IDLE_TIME);
    let isBehind = false;
    for (const chunk of chunks.toSorted((a, b) => away(a) - away(b))) {
      if (!overlap(chunk.region, visible)) {
        if (chunk.pixels > FINEST_KEPT) Object.assign(chunk, { pen: null, pixels: 0 });
        continue;
      }
      if (chunk.stale || chunk.pixels !== pixels) {
        if (performance.now() < deadline) repaint(chunk, deck, pixels);
        else isBehind = true;
      }
      const { x, y, width, height } = chunk.region;
      const box = [x * pixels, y * pixels, width * pixels, height * pixels] as const;
      pen.fillStyle = UNPAINTED;
      if (chunk.pen) pen.drawImage(chunk.pen.canvas, ...box);
      else pen.fillRect(...box);
    }
    return isBehind;
  };
}
