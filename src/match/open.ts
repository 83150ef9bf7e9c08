import { FileError, within } from '../files/error.ts';
import { jsonOf, textOf } from '../files/text.ts';
import { isRecord } from '../files/tidy.ts';
import type { Problem } from '../scenario/faults.ts';
import { examineScenario } from '../scenario/parse.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type FindFile, isTiledMap, readTiled, type TiledMap } from '../scenario/tiled/index.ts';
import { isSquad, parseSquad } from '../squad/file.ts';
import type { Squad } from '../squad/squad.ts';
import { isCampaign, parseCampaign, type SavedCampaign } from './save/campaign.ts';
import { isSave, parseSave } from './save/read.ts';
import type { AnySaved } from './sortie.ts';

export type Opened =
  /** With problems it can be edited, but not played. */
  | {
      readonly kind: 'scenario';
      readonly scenario: Scenario;
      readonly problems: readonly Problem[];
    }
  | { readonly kind: 'squad'; readonly squad: Squad }
  | { readonly kind: 'campaign'; readonly saved: SavedCampaign }
  | { readonly kind: 'tiled'; readonly map: TiledMap }
  | { readonly kind: 'save'; readonly saved: AnySaved };

const NOT_OURS = 'not a scenario, a squad, a save, a campaign or a Tiled map';

function openOurs(text: string): Opened {
  if (text.trimStart().startsWith('<')) throw new FileError(NOT_OURS);
  const data = jsonOf(text);
  if (isSave(data)) return { kind: 'save', saved: parseSave(data) };
  if (isCampaign(data)) return { kind: 'campaign', saved: parseCampaign(data) };
  if (isSquad(data)) return { kind: 'squad', squad: parseSquad(data) };
  if (isRecord(data) && (data.type === 'tileset' || data.type === 'template'))
    throw new FileError(`${NOT_OURS}, but a Tiled ${data.type}`);
  const { scenario, problems } = examineScenario(data);
  if (!scenario) throw new FileError(problems[0]?.text);
  return { kind: 'scenario', scenario, problems };
}

/** The one door for files. It tells their kind by what they hold, and a refusal names the file. */
export function openFile(path: string, find: FindFile): Opened {
  const text = within(path, () => {
    const bytes = find(path);
    if (!bytes) throw new FileError('there is no such file');
    return textOf(bytes);
  });
  if (isTiledMap(text)) return { kind: 'tiled', map: readTiled(path, find) };
  return within(path, () => openOurs(text));
}
