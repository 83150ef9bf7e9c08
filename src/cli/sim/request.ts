import { decide, PLAYERS } from '../../ai/index.ts';
import { otherSide, type PerSide, type Side } from '../../battle/state.ts';
import { named } from '../../library/choices.ts';
import type { Career } from '../../match/campaign-report.ts';
import { writeCampaign } from '../../match/save/campaign.ts';
import { writeSave } from '../../match/save/write.ts';
import {
  type BattleReport,
  type Commander,
  type Series,
  seedOf,
  simulate,
} from '../../match/simulate.ts';
import { simulateCampaign } from '../../match/simulate-campaign.ts';
import { simulateFight } from '../../match/simulate-fight.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { type Gravity, generateScenario, type Recipe } from '../../scenario/generate/index.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Encounter } from '../../space/encounter.ts';
import type { FightPlayer } from '../../space/game.ts';
import { SPACE_GAMES } from '../../space/games.ts';
import type { Squad } from '../../squad/squad.ts';
import { type Entry, withSquads } from './squads.ts';

/** Two battles under gravity, then two in zero g, so that swapping sides is fair to each half. */
export const HALF_ZERO_G = 'half-zero-g';
export const GRAVITY_CYCLE: readonly Gravity[] = ['gravity', 'gravity', 'zero-g', 'zero-g'];

/** How to generate a map for each battle from its seed. */
export interface Maps extends Pick<Recipe, 'kind' | 'size'> {
  readonly gravity?: Gravity | typeof HALF_ZERO_G;
}

export interface InSpace {
  readonly game: string;
  readonly encounter: Encounter;
}

/** Each battle is a whole campaign, which starts with this crew. */
export interface OnCampaign {
  readonly crew: Squad;
}

/** A series as plain data, so that it can be sent to another thread. */
export interface Request extends Pick<Series, 'seed' | 'swap'> {
  readonly ground: Scenario | Maps | InSpace | OnCampaign;
  readonly ruleset: string;
  readonly options: readonly string[];
  readonly players: PerSide<string>;
  readonly squads?: PerSide<Entry>;
  readonly battles: number;
  readonly savesLast: boolean;
}

export interface Played extends BattleReport {
  readonly save?: string;
  readonly career?: Career;
}

/** The scenario of one battle of a series, counted from 0. */
export function scenarioFor(
  series: { readonly ground: Scenario | Maps; readonly seed: number },
  index: number,
): Scenario {
  const { ground } = series;
  if ('map' in ground) return ground;
  const gravity =
    ground.gravity === HALF_ZERO_G ? GRAVITY_CYCLE[index % GRAVITY_CYCLE.length] : ground.gravity;
  return generateScenario({ ...ground, gravity, seed: seedOf(series, index) });
}

function isSaved({ savesLast, battles }: Request, index: number): boolean {
  return savesLast && index === battles - 1;
}

function playFight(request: Request, ground: InSpace, index: number): Played {
  const game = named('game', ground.game, SPACE_GAMES);
  const playerAt = (seat: Side): FightPlayer =>
    named('AI player', request.players[seat], game.players);
  const series = { ...request, ...ground, game, players: [playerAt(0), playerAt(1)] as const };
  const { report, saved } = simulateFight(series, index, () => performance.now());
  return { ...report, save: isSaved(request, index) ? writeSave(saved) : undefined };
}

function playCampaign(request: Request, { crew }: OnCampaign, index: number): Played {
  const series = { ...request, crew, ruleset: named('ruleset', request.ruleset, RULESETS) };
  const { report, campaign } = simulateCampaign(series, index, () => performance.now());
  const save = isSaved(request, index) ? writeCampaign({ campaign, fight: null }) : undefined;
  return { ...report, save };
}

export function playBattle(request: Request, index: number): Played {
  const { players, options, ground, seed, squads = [null, null] } = request;
  if ('game' in ground) return playFight(request, ground, index);
  if ('crew' in ground) return playCampaign(request, ground, index);
  const ruleset = named('ruleset', request.ruleset, RULESETS);
  const scenario = withSquads(scenarioFor({ ground, seed }, index), squads, seedOf(request, index));
  const commander = (id: string): Commander => {
    const player = named('AI player', id, PLAYERS);
    return (view, seed) => decide(player, ruleset, view, seed);
  };
  const commanders = [commander(players[0]), commander(players[1])] as const;
  let save: string | undefined;
  const report = simulate(
    { ...request, scenario, ruleset, commanders },
    index,
    () => performance.now(),
    (match, first) => {
      if (!isSaved(request, index)) return;
      const seats = [players[first], players[otherSide(first)]] as const;
      save = writeSave({ skirmish: { ...match.setup, options, seats }, moves: match.moves() });
    },
  );
  return { ...report, save };
}
