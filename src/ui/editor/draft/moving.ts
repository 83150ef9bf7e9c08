import { minus, plus, type Square, same, type Vector } from '../../../grid/square.ts';
import type { Terrain } from '../../../grid/terrain.ts';
import { clamp } from '../../../numbers/range.ts';
import { squaresIn } from '../../../scenario/area.ts';
import type { Area } from '../../../scenario/schema.ts';
import type { Draft } from './draft.ts';
import { type Mark, marksOf } from './marks.ts';
import {
  areaBetween,
  farCorner,
  keptOn,
  mapOf,
  painted,
  type Size,
  sizeOf,
  terrainOn,
} from './terrain.ts';
import { entriesOf, itemsOf, selectedIn, withItem, withItems } from './things.ts';

/** Writes a mark's new place, and changes nothing else. */
function withMark(draft: Draft, mark: Mark, area: Area): Draft {
  const entry = selectedIn({ draft, selected: mark.entry });
  const at = { x: area.x, y: area.y };
  if (!entry) return draft;
  switch (entry.list) {
    case 'zones':
      return withItem(draft, entry, { ...entry.item, ...area });
    case 'objectives':
      return 'area' in entry.item ? withItem(draft, entry, { ...entry.item, area }) : draft;
    case 'switches': {
      const { console } = entry.item;
      const change =
        console && mark.shape === 'console' ? { console: { ...console, at } } : { area };
      return withItem(draft, entry, { ...entry.item, ...change });
    }
    default:
      // A stencil may lie between squares, and keeps its offset.
      return withItem(draft, entry, {
        ...entry.item,
        at: plus(entry.item.at, minus(at, mark.area)),
      });
  }
}

function isConsole({ entry, shape }: Mark): boolean {
  return shape === 'console' || (entry.list === 'objectives' && entry.item.kind === 'console');
}

/** Puts a mark somewhere else. A vehicle takes its crew along, and a console its terrain. */
export function placedAt(draft: Draft, mark: Mark, area: Area): Draft {
  const { entry } = mark;
  if (same(area, mark.area) && same(farCorner(area), farCorner(mark.area))) return draft;
  const moved = withMark(draft, mark, area);
  if (isConsole(mark)) {
    const left = squaresIn(mark.area).filter((square) => terrainOn(draft, square) === 'console');
    return painted(painted(moved, left, 'floor'), squaresIn(area), 'console');
  }
  if (entry.list !== 'vehicles') return moved;
  const crew = { list: 'soldiers', side: entry.side } as const;
  const soldiers = itemsOf(moved, crew).map((soldier) =>
    same(soldier.at, mark.area) ? { ...soldier, at: { x: area.x, y: area.y } } : soldier,
  );
  return withItems(moved, crew, soldiers);
}

/** An area moved as far as it can go without leaving the map. */
export function slid({ x, y, width, height }: Area, by: Vector, map: Size): Area {
  return {
    x: clamp(x + by.x, 0, Math.max(0, map.width - width)),
    y: clamp(y + by.y, 0, Math.max(0, map.height - height)),
    width,
    height,
  };
}

/** An area with one corner moved. `corner` is 0 or 1 along each axis. */
export function stretched(area: Area, corner: Vector, by: Vector, map: Size): Area {
  const cornerAt = ({ x, y }: Vector): Square => ({
    x: area.x + x * (area.width - 1),
    y: area.y + y * (area.height - 1),
  });
  const fixed = cornerAt(minus({ x: 1, y: 1 }, corner));
  return areaBetween(keptOn(map, fixed), keptOn(map, plus(cornerAt(corner), by)));
}

/**
 * The map at a new size. `anchor` is where the old one sits in it, from 0 to 1 along each axis.
 * Whatever would fall off is kept at the edge.
 */
export function resized(draft: Draft, size: Size, anchor: Vector, filler: Terrain): Draft {
  const { width, height } = sizeOf(draft);
  const offset = {
    x: Math.trunc((size.width - width) * anchor.x),
    y: Math.trunc((size.height - height) * anchor.y),
  };
  const follow = (square: Square): Square => keptOn(size, plus(square, offset));
  const map = mapOf(size, (square) => terrainOn(draft, minus(square, offset)) ?? filler);
  return entriesOf(draft)
    .flatMap(marksOf)
    .reduce(
      (next, mark) =>
        withMark(next, mark, areaBetween(follow(mark.area), follow(farCorner(mark.area)))),
      { ...draft, map },
    );
}
