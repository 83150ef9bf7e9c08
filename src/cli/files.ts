import { createReadStream, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { FileError, within } from '../files/error.ts';
import { LARGEST_FILE, TOO_LARGE } from '../files/text.ts';
import { openFile } from '../match/open.ts';
import type { SavedCampaign } from '../match/save/campaign.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Scenario } from '../scenario/schema.ts';
import { scenarioFromTiled } from '../scenario/tiled/index.ts';
import type { Arena } from '../space/games.ts';
import type { Squad } from '../squad/squad.ts';
import { squadTraps } from '../squad/traps.ts';

/** A file that has been read and found playable. */
export type Checked = { readonly warnings: readonly string[] } & (
  | { readonly kind: 'scenario' | 'tiled' | 'save'; readonly ground: Scenario | Arena }
  | { readonly kind: 'squad'; readonly squad: Squad }
  | { readonly kind: 'campaign'; readonly saved: SavedCampaign }
);

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
};

export function fileFault(path: string, error: unknown): FileError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new FileError(`${path}: ${CAUSES[code] ?? message}`);
}

/** A tileset or template. The map chooses the path, so only an ordinary file is read. */
function companion(path: string): Uint8Array | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > LARGEST_FILE) throw new Error(`the file is ${TOO_LARGE}`);
    return readFileSync(path);
  } catch (error) {
    throw fileFault(path, error);
  }
}

export async function checkFile(typed: string): Promise<Checked> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(typed, { end: LARGEST_FILE })).catch((error) => {
    throw fileFault(typed, error);
  });
  const path = typed.replaceAll(sep, '/');
  const opened = openFile(path, (sought) => (sought === path ? bytes : companion(sought)));
  const { kind } = opened;
  return within(path, (): Checked => {
    if (kind === 'save') {
      const { saved } = opened;
      return {
        kind,
        ground: 'sortie' in saved ? saved.sortie : saved.skirmish.scenario,
        warnings: [],
      };
    }
    if (kind === 'campaign') return { ...opened, warnings: [] };
    if (kind === 'squad') {
      const { squad } = opened;
      return { kind, squad, warnings: squadTraps(squad).map(({ text }) => text) };
    }
    if (kind === 'tiled') {
      const { written, warnings } = scenarioFromTiled(opened.map);
      return { kind, ground: parseScenario(written), warnings };
    }
    if (opened.problems[0]) throw new FileError(opened.problems[0].text);
    return { kind, ground: opened.scenario, warnings: [] };
  });
}
