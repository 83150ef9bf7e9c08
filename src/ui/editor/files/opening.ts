import { signal } from '@preact/signals';
import { FileError } from '../../../files/error.ts';
import type { Scenario, WrittenScenario } from '../../../scenario/schema.ts';
import {
  type Answers,
  type FindFile,
  scenarioFromTiled,
  type TiledMap,
} from '../../../scenario/tiled/index.ts';
import { type Salvaged, salvage } from '../draft/salvage.ts';
import { open, sheetOf } from '../state.ts';

/** What the editor is given to open. A `written` scenario may have problems. */
export interface Opening {
  readonly written?: WrittenScenario | Scenario;
  readonly warnings?: readonly string[];
  readonly tiled?: { readonly map: TiledMap; readonly find: FindFile };
}

/** What was changed or doubted in the file that a sheet came from. */
export const fileNotes = signal<{ readonly key: string; readonly notes: readonly string[] } | null>(
  null,
);

export function converted(map: TiledMap, answers: Answers): Salvaged | FileError {
  try {
    const { written, warnings } = scenarioFromTiled(map, answers);
    const salvaged = salvage(written);
    return { ...salvaged, warnings: [...warnings, ...salvaged.warnings] };
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

/** It counts as unsaved work, since the file alone may not give it again. */
export function openSalvaged({ draft, warnings }: Salvaged, given: readonly string[] = []): void {
  const sheet = { ...sheetOf(draft), base: '' };
  open(sheet);
  fileNotes.value = { key: sheet.key, notes: [...given, ...warnings] };
}

/** Opens what can be opened at once. Returns a Tiled map whose tiles must first be asked about. */
export function receive({ written, warnings, tiled }: Opening): Opening['tiled'] {
  if (!tiled) {
    if (written) openSalvaged(salvage(written), warnings);
    return undefined;
  }
  const result = tiled.map.tiles.some(({ terrain }) => terrain) && converted(tiled.map, {});
  if (!result || result instanceof FileError) return tiled;
  openSalvaged(result, warnings);
  return undefined;
}
