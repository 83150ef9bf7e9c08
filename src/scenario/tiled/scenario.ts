import { TERRAIN, type Terrain } from '../../grid/terrain.ts';
import type { WrittenScenario } from '../schema.ts';
import { withForces } from './forces.ts';
import type { TiledMap } from './read.ts';

const MOST_WARNINGS = 20;

export type Answers = Readonly<Record<string, Terrain>>;

/** Each square's terrain, or undefined where it has tiles and none of them has one. */
function terrainsOf({ tiles, stacks }: TiledMap, answers: Answers): (Terrain | undefined)[] {
  const known = new Map(tiles.map(({ key, terrain }) => [Number(key), answers[key] ?? terrain]));
  return stacks.map((stack) => {
    const topmost = stack.findLast((gid) => known.get(gid)) ?? 0;
    return stack.length === 0 ? 'space' : (known.get(topmost) ?? undefined);
  });
}

function unclassedWarnings(terrains: readonly (Terrain | undefined)[], width: number): string[] {
  const first = terrains.indexOf(undefined);
  if (first < 0) return [];
  const { length } = terrains.filter((terrain) => !terrain);
  const at = `${first % width},${Math.floor(first / width)}`;
  return [
    length === 1
      ? `the square ${at} has no tile with a terrain class, and is floor`
      : `${length} squares have no tile with a terrain class, and are floor: the first is ${at}`,
  ];
}

function shortened(warnings: readonly string[]): string[] {
  const more = warnings.length - MOST_WARNINGS;
  return more > 1
    ? [...warnings.slice(0, MOST_WARNINGS), `and ${more} more warnings`]
    : [...warnings];
}

/**
 * The scenario that a Tiled map describes. `answers` gives tiles their terrain, by `UsedTile.key`.
 * Throws a `FileError` if default squads are needed and there is no room for them.
 * Like `parseScenario`, it leaves the caller to name the file.
 */
export function scenarioFromTiled(
  map: TiledMap,
  answers: Answers = {},
): { written: WrittenScenario; warnings: string[] } {
  const { width, height, settings, contents } = map;
  const terrains = terrainsOf(map, answers);
  const glyphs = terrains.map((terrain = 'floor') => TERRAIN[terrain].glyph).join('');
  const rows = Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width));
  const { zones, switches, stencils, objectives } = contents;
  const field = { ...settings.general, zones, switches, map: rows, stencils, objectives };
  const { written, warnings } = withForces(field, contents, settings.headings);
  return {
    written,
    warnings: shortened([...unclassedWarnings(terrains, width), ...warnings, ...map.warnings]),
  };
}
