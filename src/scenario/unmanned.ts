import { FileError } from '../files/error.ts';
import { STILL } from '../grid/square.ts';
import { terrainOfGlyph } from '../grid/terrain.ts';
import { examineScenario } from './parse.ts';
import type { Scenario, WrittenScenario } from './schema.ts';
import { troop } from './troops.ts';

/** Reads a scenario that has no sides yet. Those of the result only stand in, and may be in a wall. */
export function readUnmanned(written: Omit<WrittenScenario, 'sides'>): Scenario {
  const side = { name: 'Side', orders: 'None', soldiers: [troop('leader', 'A', STILL, false)] };
  const { scenario, problems } = examineScenario({ ...written, sides: [side, side] });
  const isDrawn = (row: string): boolean =>
    row.length === scenario?.map[0]?.length && [...row].every(terrainOfGlyph);
  if (!scenario?.map.every(isDrawn)) throw new FileError(problems[0]?.text);
  return scenario;
}
