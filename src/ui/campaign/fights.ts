import { afterApproach, enemyPilot, fightOf } from '../../campaign/approach.ts';
import { battleOf } from '../../campaign/boarding.ts';
import { afterBoarding } from '../../campaign/debrief.ts';
import type { Campaign } from '../../campaign/state.ts';
import { startMatch } from '../../match/match.ts';
import type { SavedCampaign } from '../../match/save/campaign.ts';
import { HUMAN } from '../../match/skirmish.ts';
import type { AnySaved } from '../../match/sortie.ts';
import { endOf } from '../storage/about.ts';

/** The fight that a campaign is in, as far as it has gone. Null between fights. */
export function fightIn({ campaign, fight }: SavedCampaign): AnySaved | null {
  const { stage, opponent } = campaign;
  if (stage.name === 'boarding')
    return fight ?? { skirmish: { ...battleOf(campaign), seats: [HUMAN, opponent] }, moves: [] };
  if (stage.name !== 'approach') return null;
  const setup = fightOf(campaign);
  return fight ?? { sortie: { ...setup, seats: [HUMAN, enemyPilot(campaign, setup)] }, moves: [] };
}

/** The campaign once its fight, which must be over, has been counted. */
export function afterFight({ campaign, fight }: SavedCampaign): Campaign {
  const end = fight && endOf(fight);
  if (!fight || !end) throw new Error('The fight is not over');
  if ('sortie' in fight) return afterApproach(campaign, end.result);
  const match = startMatch(fight.skirmish, fight.moves);
  return afterBoarding(campaign, match.view(null), match.events());
}
