import { noteOrigin, perBoard, perSquare } from './per-board.ts';
import { COMPASS, type Square, stepsBetween } from './square.ts';
import { TERRAIN, type Terrain, type TerrainTraits, terrainOfGlyph } from './terrain.ts';

/** What it is like on a square (B5). */
export interface Conditions {
  readonly gravity: boolean;
  readonly air: boolean;
  readonly light: boolean;
}

/** The map, row by row. Beyond its edges is open space. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly terrain: readonly Terrain[];
  readonly gravity: readonly boolean[];
  readonly air: readonly boolean[];
  readonly light: readonly boolean[];
}

/** Builds a board from rows of B4 glyphs, all of one length. */
export function boardFromRows(
  rows: readonly string[],
  conditionsAt: (square: Square) => Conditions,
): Board {
  const terrain = [...rows.join('')].map((glyph) => {
    const name = terrainOfGlyph(glyph);
    if (!name) throw new Error(`"${glyph}" is not a terrain glyph`);
    return name;
  });
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const conditions = allSquares({ width, height }).map(conditionsAt);
  const layer = (name: keyof Conditions): boolean[] => conditions.map((each) => each[name]);
  return {
    width,
    height,
    terrain,
    gravity: layer('gravity'),
    air: layer('air'),
    light: layer('light'),
  };
}

export function allSquares({ width, height }: Pick<Board, 'width' | 'height'>): Square[] {
  const squares: Square[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) squares.push({ x, y });
  return squares;
}

export function onBoard(board: Board, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < board.width && y < board.height;
}

/** Where a square on the board is kept in its row-by-row lists. */
export function indexOf(board: Board, { x, y }: Square): number {
  return y * board.width + x;
}

/** The square that is kept at an index. */
export function squareAt({ width }: Board, index: number): Square {
  return { x: index % width, y: Math.floor(index / width) };
}

export function terrainAt(board: Board, square: Square): Terrain {
  return (onBoard(board, square) && board.terrain[indexOf(board, square)]) || 'space';
}

const traitsOf = perBoard<readonly TerrainTraits[]>((board, earlier) =>
  earlier
    ? earlier.answer.with(indexOf(board, earlier.at), TERRAIN[terrainAt(board, earlier.at)])
    : board.terrain.map((terrain) => TERRAIN[terrain]),
);

export function traitsAt(board: Board, square: Square): TerrainTraits {
  return traitsAtXY(board, square.x, square.y);
}

/** `traitsAt`, for a loop that is too hot to make a square at each step. */
export function traitsAtXY(board: Board, x: number, y: number): TerrainTraits {
  if (x < 0 || y < 0 || x >= board.width || y >= board.height) return TERRAIN.space;
  return traitsOf(board)[y * board.width + x] ?? TERRAIN.space;
}

// Sight and routes are cached by board, so the same change must give the very same board.
const changedBoards = new WeakMap<Board, Map<string, Board>>();

/** Every board is written out field by field, so that all share one hidden class. */
function changedBoard(board: Board, key: string, change: () => Partial<Board>): Board {
  const changes = changedBoards.get(board) ?? new Map<string, Board>();
  const known = changes.get(key);
  if (known) return known;
  const { width, height, terrain, gravity, air, light } = { ...board, ...change() };
  const changed = { width, height, terrain, gravity, air, light };
  changedBoards.set(board, changes.set(key, changed));
  return changed;
}

export function withTerrain(board: Board, square: Square, terrain: Terrain): Board {
  const index = indexOf(board, square);
  const changed = changedBoard(board, `${index} ${terrain}`, () => ({
    terrain: board.terrain.with(index, terrain),
  }));
  noteOrigin(changed, board, square);
  return changed;
}

export function withConditions(
  board: Board,
  squares: readonly Square[],
  change: Partial<Conditions>,
): Board {
  const indices = new Set(squares.map((square) => indexOf(board, square)));
  const layer = (name: keyof Conditions): boolean[] =>
    board[name].map((was, index) => (indices.has(index) ? (change[name] ?? was) : was));
  return changedBoard(board, JSON.stringify([change, ...indices]), () => ({
    gravity: layer('gravity'),
    air: layer('air'),
    light: layer('light'),
  }));
}

export function isSolid(board: Board, square: Square): boolean {
  return traitsAt(board, square).solid;
}

export function hasGravity(board: Board, square: Square): boolean {
  return onBoard(board, square) && board.gravity[indexOf(board, square)] === true;
}

/** Space is always vacuum (B4). */
export function hasAir(board: Board, square: Square): boolean {
  return terrainAt(board, square) !== 'space' && board.air[indexOf(board, square)] === true;
}

export function isDark(board: Board, square: Square): boolean {
  return onBoard(board, square) && board.light[indexOf(board, square)] === false;
}

export function canEnter(board: Board, square: Square): boolean {
  if (!onBoard(board, square)) return false;
  const traits = traitsAt(board, square);
  return traits === TERRAIN.space ? !hasGravity(board, square) : traits.cost !== null;
}

/** A shut door can be entered, but not stood in. */
export function canStandOn(board: Board, square: Square): boolean {
  return canEnter(board, square) && !isSolid(board, square);
}

const offersHold = perSquare(
  (board, at) =>
    terrainAt(board, at) === 'rail' ||
    COMPASS.some(({ x, y }) => traitsAtXY(board, at.x + x, at.y + y).solid),
);

/** A rail, or a square that touches a solid one by a side or a corner (B13). */
export function isHandhold(board: Board, square: Square): boolean {
  return onBoard(board, square) && offersHold(board, square);
}

/** Whether a soldier there has weight or a handhold. One who has neither is floating. */
export function hasFooting(board: Board, square: Square): boolean {
  return hasGravity(board, square) || isHandhold(board, square);
}

/** Whether a step between neighbours is a diagonal past the corner of a solid square (B3). */
export function cutsCorner(board: Board, from: Square, to: Square): boolean {
  if (from.x === to.x || from.y === to.y) return false;
  return traitsAtXY(board, from.x, to.y).solid || traitsAtXY(board, to.x, from.y).solid;
}

/** The same square or a neighbour, and not round a corner: as far as a hand reaches (B21). */
export function withinArmsReach(board: Board, from: Square, to: Square): boolean {
  return stepsBetween(from, to) <= 1 && !cutsCorner(board, from, to);
}
