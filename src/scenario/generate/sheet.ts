import { allSquares } from '../../grid/board.ts';
import { COMPASS, plus, type Square } from '../../grid/square.ts';
import { TERRAIN, type Terrain } from '../../grid/terrain.ts';
import type { Area } from '../schema.ts';

/** A map while it is being drawn. Beyond its edges is space. */
export interface Sheet extends Area {
  at(square: Square): Terrain;
  put(squares: readonly Square[], terrain: Terrain): void;
  /** Marks squares that no prop may take. */
  keepClear(squares: readonly Square[]): void;
  isKeptClear(square: Square): boolean;
  rows(): string[];
}

export function blankSheet(width: number, height: number, ground: Terrain): Sheet {
  const rows = Array.from({ length: height }, () => Array<Terrain>(width).fill(ground));
  const clear = new Set<string>();
  return {
    x: 0,
    y: 0,
    width,
    height,
    at: ({ x, y }) => rows[y]?.[x] ?? 'space',
    put(squares, terrain) {
      for (const { x, y } of squares) {
        const row = rows[y];
        if (row?.[x]) row[x] = terrain;
      }
    },
    keepClear(squares) {
      for (const { x, y } of squares) clear.add(`${x},${y}`);
    },
    isKeptClear: ({ x, y }) => clear.has(`${x},${y}`),
    rows: () => rows.map((row) => row.map((terrain) => TERRAIN[terrain].glyph).join('')),
  };
}

export function isWalkable(terrain: Terrain): boolean {
  return terrain !== 'space' && TERRAIN[terrain].cost !== null;
}

/** Builds a wall wherever floor meets space. */
export function enclose(sheet: Sheet): void {
  const isExposed = (at: Square): boolean =>
    sheet.at(at) === 'space' && COMPASS.some((way) => sheet.at(plus(at, way)) === 'floor');
  sheet.put(allSquares(sheet).filter(isExposed), 'wall');
}

/** Whether the open squares round one would still join up without it. */
function canGoRound(sheet: Sheet, at: Square): boolean {
  const isOpen = COMPASS.map((way) => isWalkable(sheet.at(plus(at, way))));
  return isOpen.filter((open, index) => open && !isOpen.at(index - 1)).length <= 1;
}

/** Sets a prop on bare floor, unless it would block a way or pinch one off. */
export function setProp(sheet: Sheet, at: Square, terrain: Terrain): void {
  if (sheet.at(at) !== 'floor' || sheet.isKeptClear(at)) return;
  if (isWalkable(terrain) || canGoRound(sheet, at)) sheet.put([at], terrain);
}
