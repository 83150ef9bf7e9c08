import { z } from 'zod';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, campaignSchema } from '../../campaign/file.ts';
import type { Campaign } from '../../campaign/state.ts';
import { FileError, within } from '../../files/error.ts';
import { headerFault } from '../../files/format.ts';
import { isRecord } from '../../files/tidy.ts';
import { perObject } from '../../memo/per-object.ts';
import type { AnySaved } from '../sortie.ts';
import { checkCampaign, checkFight } from './campaign-checks.ts';
import { DAMAGED, parsed } from './envelope.ts';
import { checksum } from './format.ts';
import { parseSave } from './read.ts';
import { writeSave } from './write.ts';

export interface SavedCampaign {
  readonly campaign: Campaign;
  /** The approach or boarding under way. Null also if it has yet to open. */
  readonly fight: AnySaved | null;
}

const envelope = z.object({
  version: z.literal(CAMPAIGN_VERSION),
  campaign: z.looseObject({}),
  check: z.string(),
  fight: z.looseObject({}).nullable(),
});

/** The journal is most of a campaign and only grows, so each entry is summed only once. */
const sums = new WeakMap<object, { readonly previous: string; readonly check: string }>();

function chained(previous: string, entry: object): string {
  const known = sums.get(entry);
  if (known?.previous === previous) return known.check;
  const check = checksum(entry, previous);
  sums.set(entry, { previous, check });
  return check;
}

function checksumOf({ journal, ...rest }: Campaign): string {
  return checksum(rest, journal.reduce(chained, ''));
}

/** A campaign stands still during a fight, which is saved after every command. */
const headOf = perObject((campaign: Campaign) =>
  JSON.stringify({
    format: CAMPAIGN_FORMAT,
    version: CAMPAIGN_VERSION,
    campaign,
    check: checksumOf(campaign),
  }),
);

/** The text of a campaign's file: JSON, with any fight under way as an ordinary save within it. */
export function writeCampaign({ campaign, fight }: SavedCampaign): string {
  return `${headOf(campaign).slice(0, -1)},\n"fight":${fight ? writeSave(fight) : null}}\n`;
}

export function isCampaign(data: unknown): boolean {
  return isRecord(data) && data.format === CAMPAIGN_FORMAT;
}

/** Checks plain data, and returns it as a saved campaign or throws a `FileError`. */
export function parseCampaign(data: unknown): SavedCampaign {
  const fault = headerFault(
    { kind: 'campaign', id: CAMPAIGN_FORMAT, version: CAMPAIGN_VERSION },
    data,
  );
  if (fault) throw new FileError(fault);
  const file = parsed(envelope, data);
  const campaign = parsed(campaignSchema, file.campaign);
  // Where there is a particular fault, naming it says more than a wrong checksum does.
  checkCampaign(campaign);
  // The sum is of what was written, before the schema filled anything in.
  if (checksumOf((data as SavedCampaign).campaign) !== file.check) throw new FileError(DAMAGED);
  const fight = file.fight && within('fight', () => parseSave(file.fight));
  if (fight) within('fight', () => checkFight(campaign, fight));
  return { campaign, fight };
}
