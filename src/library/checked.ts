import { FileError, within } from '../files/error.ts';
import { openFile } from '../match/open.ts';
import type { SavedCampaign } from '../match/save/campaign.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type FindFile, scenarioFromTiled } from '../scenario/tiled/index.ts';
import type { Arena } from '../space/games.ts';
import type { Squad } from '../squad/squad.ts';
import { squadTraps } from '../squad/traps.ts';

/** A file that has been read and found playable. */
export type Checked = { readonly warnings: readonly string[] } & (
  | { readonly kind: 'scenario' | 'tiled' | 'save'; readonly ground: Scenario | Arena }
  | { readonly kind: 'squad'; readonly squad: Squad }
  | { readonly kind: 'campaign'; readonly saved: SavedCampaign }
);

/** Opens a file of any kind, and refuses one that cannot be played as it stands. */
export function checkedFile(path: string, find: FindFile): Checked {
  const opened = openFile(path, find);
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
