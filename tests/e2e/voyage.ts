import { startCampaign, usualCrew } from '../../src/campaign/start.ts';
import { writeCampaign } from '../../src/match/save/campaign.ts';
import { playOn } from '../../src/match/simulate-campaign.ts';

const CHARTER = { ship: 'Tern', ruleset: 'fused', opponent: 'rush', isSingleSave: false, seed: 2 };
const voyage = [startCampaign(CHARTER, usualCrew())];

/** The file of a campaign at a stage of its first contract, which goes badly, or ended after that. */
export function campaignAt(stage: string) {
  while (voyage.at(-1).stage.name !== 'debrief')
    voyage.push(playOn(voyage.at(-1), 'random', Date.now).campaign);
  const ended = { ...voyage.at(-1), stage: { name: 'ended', ending: 'good-as-water' } };
  const campaign = [...voyage, ended].find((each) => each.stage.name === stage);
  return writeCampaign({ campaign, fight: null });
}
