import { PLAYERS } from '../../ai/index.ts';
import type { PerSide } from '../../battle/state.ts';
import { CAMPAIGN } from '../../campaign/state.ts';
import { named, optionalRules, rulesetFor } from '../../library/choices.ts';
import { InputError } from '../../library/input-error.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { RULESETS } from '../../rulesets/index.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Arena } from '../../space/games.ts';
import { readCrew } from '../campaign.ts';
import { loadGround } from './ground.ts';
import { type Maps, type Request, scenarioFor } from './request.ts';
import { readSquads, withSquads } from './squads.ts';

export interface Options {
  readonly scenario: string;
  readonly map?: string;
  readonly save?: string;
  readonly ruleset?: string;
  readonly options?: string;
  readonly squads?: string;
  readonly ai: string;
  readonly battles: number;
  readonly seed: number;
  readonly swap?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
}

function readPlayers(typed: string, known: readonly { readonly id: string }[]): PerSide<string> {
  const [first, second, ...extra] = typed.split(',');
  if (!first || !second || extra.length > 0) {
    throw new InputError(`--ai takes two players, such as normal,rush, not "${typed}"`);
  }
  return [named('AI player', first, known).id, named('AI player', second, known).id];
}

type Terms = Pick<Request, 'ground' | 'ruleset' | 'options' | 'players' | 'squads'>;

function onDeck(ground: Scenario | Maps, { ai, seed, ...typed }: Options): Terms {
  const players = readPlayers(ai, PLAYERS);
  const ruleset = rulesetFor(scenarioFor({ ground, seed }, 0), typed.ruleset);
  return {
    ground,
    players,
    ruleset: ruleset.id,
    options: optionalRules(ruleset, typed.options?.split(',')),
  };
}

function inSpace({ game, encounter }: Arena, typed: Options): Terms {
  const { id } = named('ruleset', typed.ruleset ?? game.ruleset, RULESETS);
  if (id !== game.ruleset)
    throw new InputError(`${encounter.id} is played under ${game.ruleset}, not ${id}`);
  if (typed.options !== undefined) throw new InputError(`${encounter.id} has no optional rules`);
  const players = readPlayers(typed.ai, game.players);
  return { ground: { game: game.id, encounter }, players, ruleset: id, options: [] };
}

async function onCampaign(typed: Options): Promise<Terms> {
  const { id } = named('ruleset', typed.ruleset ?? FUSED.id, RULESETS);
  if (typed.options !== undefined) throw new InputError('the campaign has no optional rules');
  const players = readPlayers(typed.ai, PLAYERS);
  const crew = await readCrew(typed.squads, typed.seed);
  return { ground: { crew }, players, ruleset: id, options: [] };
}

/** Fields the squads once here, so that one that does not fit is refused before any thread starts. */
async function squadsOn(
  ground: Scenario | Maps | Arena,
  { squads, seed }: Options,
): Promise<Request['squads']> {
  if (squads === undefined) return undefined;
  if ('game' in ground)
    throw new InputError(
      `--squads needs a scenario on foot, and ${ground.encounter.id} is in space`,
    );
  const entries = await readSquads(squads, 'map' in ground ? ground : undefined);
  withSquads(scenarioFor({ ground, seed }, 0), entries, seed);
  return entries;
}

export async function readTerms(options: Options): Promise<Terms> {
  const ground = await loadGround(options.scenario, options.map, options.battles);
  if (ground === CAMPAIGN) return onCampaign(options);
  const terms = 'game' in ground ? inSpace(ground, options) : onDeck(ground, options);
  return { ...terms, squads: await squadsOn(ground, options) };
}
