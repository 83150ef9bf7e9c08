import { straightSteps } from '../../../grid/line.ts';
import { minus, plus, SIDES, type Square } from '../../../grid/square.ts';
import { TERRAIN, type Terrain, terrainOfGlyph } from '../../../grid/terrain.ts';
import { clamp } from '../../../numbers/range.ts';
import { squaresIn } from '../../../scenario/area.ts';
import type { Area } from '../../../scenario/schema.ts';
import type { Draft } from './draft.ts';

export type Size = Pick<Area, 'width' | 'height'>;

/** The terrains that a map can be written with. */
export const PAINTS: readonly Terrain[] = (Object.keys(TERRAIN) as Terrain[]).filter(
  (terrain) => terrainOfGlyph(TERRAIN[terrain].glyph) === terrain,
);

export function sizeOf({ map }: Pick<Draft, 'map'>): Size {
  return { width: map[0]?.length ?? 0, height: map.length };
}

/** Undefined off the map. */
export function terrainOn({ map }: Draft, { x, y }: Square): Terrain | undefined {
  return terrainOfGlyph(map[y]?.[x] ?? '');
}

/** The nearest square of a map. */
export function keptOn({ width, height }: Size, { x, y }: Square): Square {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function areaBetween(a: Square, b: Square): Area {
  const { x, y } = minus(a, b);
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(x) + 1,
    height: Math.abs(y) + 1,
  };
}

export function farCorner({ x, y, width, height }: Area): Square {
  return { x: x + width - 1, y: y + height - 1 };
}

/** Paints those of some squares that are on the map. */
export function painted(draft: Draft, squares: readonly Square[], terrain: Terrain): Draft {
  const touched = new Map<number, string[]>();
  for (const { x, y } of squares) {
    const row = touched.get(y) ?? [...(draft.map[y] ?? '')];
    if (row[x]) row[x] = TERRAIN[terrain].glyph;
    touched.set(y, row);
  }
  const map = draft.map.map((row, y) => touched.get(y)?.join('') ?? row);
  return map.every((row, y) => row === draft.map[y]) ? draft : { ...draft, map };
}

export function brushOn({ x, y }: Square, breadth: number): Area {
  const back = Math.floor((breadth - 1) / 2);
  return { x: x - back, y: y - back, width: breadth, height: breadth };
}

/** The squares that a brush passes over. A quick hand skips some, so the gaps are filled. */
export function strokeThrough(trail: readonly Square[], breadth: number): Square[] {
  return trail
    .flatMap((from, index) => [from, ...straightSteps(from, minus(trail[index + 1] ?? from, from))])
    .flatMap((centre) => squaresIn(brushOn(centre, breadth)));
}

/** Outlines an area, and lays floor over any space within. What is furnished stays. */
export function withRoom(draft: Draft, area: Area, terrain: Terrain): Draft {
  const far = farCorner(area);
  const squares = squaresIn(area);
  const rim = squares.filter(
    ({ x, y }) => [area.x, far.x].includes(x) || [area.y, far.y].includes(y),
  );
  const bare = squares.filter(({ x, y }) => draft.map[y]?.[x] === TERRAIN.space.glyph);
  return painted(painted(draft, bare, 'floor'), rim, terrain);
}

/** Paints the squares of one terrain that join a start by their sides. */
export function filled(draft: Draft, start: Square, terrain: Terrain): Draft {
  const glyph = draft.map[start.y]?.[start.x];
  if (!glyph) return draft;
  const { width } = sizeOf(draft);
  const reached = new Map([[start.y * width + start.x, start]]);
  for (const square of reached.values()) {
    for (const { x, y } of SIDES.map((side) => plus(square, side))) {
      if (draft.map[y]?.[x] === glyph) reached.set(y * width + x, { x, y });
    }
  }
  return painted(draft, [...reached.values()], terrain);
}

/** The rows of glyphs that a map is written as. */
export function mapOf({ width, height }: Size, terrainFor: (square: Square) => Terrain): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => TERRAIN[terrainFor({ x, y })].glyph).join(''),
  );
}
