import { decide, PLAYERS } from '../ai/index.ts';
import type { PerSide, Side } from '../battle/state.ts';
import { act } from '../campaign/act.ts';
import { afterApproach, fightOf } from '../campaign/approach.ts';
import { battleOf } from '../campaign/boarding.ts';
import { nextOrder } from '../campaign/commander/index.ts';
import { afterBoarding } from '../campaign/debrief.ts';
import { isObjection } from '../campaign/order.ts';
import { startCampaign } from '../campaign/start.ts';
import type { Campaign } from '../campaign/state.ts';
import { TALE } from '../campaign/tale/index.ts';
import type { Squad } from '../squad/squad.ts';
import {
  type CampaignReport,
  type Fought,
  foughtIn,
  levelsGained,
  reportOn,
} from './campaign-report.ts';
import { known } from './save/envelope.ts';
import { type Commander, type Series, seatingOf, seedOf, simulate } from './simulate.ts';
import { simulateFight } from './simulate-fight.ts';

/** A run of whole campaigns. The first player has the crew, and with `swap` every other time the second. */
interface CampaignSeries extends Pick<Series, 'ruleset' | 'seed' | 'swap'> {
  readonly crew: Squad;
  /** The ids of AI players, who also fly the approaches. */
  readonly players: PerSide<string>;
}

/** A campaign one order or one whole fight further on. */
interface Progress {
  readonly campaign: Campaign;
  readonly fought?: Fought;
}

/** Far more than a contract needs, so a commander who reaches it is going round in circles. */
const STEPS_IN_A_CONTRACT = 1000;

function approach(campaign: Campaign, ids: PerSide<string>, now: () => number): Progress {
  const setup = fightOf(campaign);
  const { players: all } = setup.game;
  const players = [known('player', ids[0], all), known('player', ids[1], all)] as const;
  const { report, result } = simulateFight({ ...setup, players, swap: false }, 0, now);
  return { campaign: afterApproach(campaign, result), fought: foughtIn(campaign, report) };
}

function boarding(campaign: Campaign, ids: PerSide<string>, now: () => number): Progress {
  const setup = battleOf(campaign);
  const commander = (side: Side): Commander => {
    const player = known('player', ids[side], PLAYERS);
    return (view, seed) => decide(player, setup.ruleset, view, seed);
  };
  const series = { ...setup, commanders: [commander(0), commander(1)] as const, swap: false };
  let after = campaign;
  const report = simulate(series, 0, now, (match) => {
    after = afterBoarding(campaign, match.view(null), match.events());
  });
  return { campaign: after, fought: foughtIn(campaign, report) };
}

/** Has the AI play out the fight under way, or else the scripted commander give an order. */
export function playOn(campaign: Campaign, crewPlayer: string, now: () => number): Progress {
  const ids = [crewPlayer, campaign.opponent] as const;
  if (campaign.stage.name === 'approach') return approach(campaign, ids, now);
  if (campaign.stage.name === 'boarding') return boarding(campaign, ids, now);
  const order = nextOrder(campaign);
  const done = act(campaign, order);
  if (isObjection(done))
    throw new Error(`The campaign of seed ${campaign.seed} is stuck: ${done.objection}`);
  return { campaign: done };
}

/** Plays one campaign of a series to its ending, counted from 0. */
export function simulateCampaign(
  series: CampaignSeries,
  index: number,
  now: () => number,
): { readonly report: CampaignReport; readonly campaign: Campaign } {
  const seatOf = seatingOf(series, index);
  const [crewPlayer, opponent] = [series.players[seatOf(0)], series.players[seatOf(1)]];
  const seed = seedOf(series, index);
  let campaign = startCampaign(
    { ship: TALE.ship, ruleset: series.ruleset.id, isSingleSave: false, opponent, seed },
    series.crew,
  );
  const fights: Fought[] = [];
  let levels = 0;
  let inContract = 0;

  while (campaign.stage.name !== 'ended') {
    const { campaign: next, fought } = playOn(campaign, crewPlayer, now);
    if (fought) fights.push(fought);
    levels += levelsGained(campaign, next);
    inContract = next.past.length > campaign.past.length ? 0 : inContract + 1;
    if (inContract > STEPS_IN_A_CONTRACT)
      throw new Error(`The campaign of seed ${seed} makes no progress on day ${next.day}`);
    campaign = next;
  }
  return { campaign, report: reportOn(campaign, fights, levels, seatOf(0)) };
}
