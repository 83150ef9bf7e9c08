import { PLAYERS } from '../ai/index.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { CAMPAIGN, type Charter } from '../campaign/state.ts';
import { FileError } from '../files/error.ts';
import { HUMAN, type Seats, type Skirmish } from '../match/skirmish.ts';
import type { Sortie } from '../match/sortie.ts';
import { DEFAULT_RULESET, RULESETS } from '../rulesets/index.ts';
import { DEFAULT_SCENARIO, findScenario, RANDOM, SCENARIOS } from '../scenario/built-in.ts';
import { generateScenario } from '../scenario/generate/index.ts';
import { rulesetsOffered, whyNotOffered } from '../scenario/rulesets.ts';
import type { Scenario } from '../scenario/schema.ts';
import { unpackScenario } from '../scenario/share.ts';
import { craftOf } from '../space/fight.ts';
import { ARENAS, type Arena, findArena } from '../space/games.ts';
import { CREWS, crewAt, hullsFor, refitted } from '../space/refit.ts';
import { namesBattle, oneOf } from './query.ts';
import { SHARED_ROUTE } from './routes.ts';
import { freshSeed, SOLO, usualFog } from './skirmish.ts';
import { readSeed, SEED_RULE } from './typed-seed.ts';

interface Link {
  /** Null when the link names no battle. */
  readonly skirmish: Skirmish | null;
  readonly sortie: Sortie | null;
  /** A campaign to start, with the usual crew. */
  readonly charter: Charter | null;
  /** The scenario that the link itself holds. */
  readonly shared: Scenario | null;
}

function readSeats(query: URLSearchParams, known: readonly { readonly id: string }[]): Seats {
  const [first, second, ...extra] = (query.get('sides') || SOLO.join()).split(',');
  if (first === undefined || second === undefined || extra.length > 0) {
    throw new FileError('“sides” takes two players, such as human,normal.');
  }
  const players = [HUMAN, ...known.map(({ id }) => id)];
  return [oneOf('player', first, players), oneOf('player', second, players)];
}

function rulesetNamed(typed: string): Ruleset {
  return oneOf('ruleset', typed, RULESETS, ({ id }) => id);
}

function readRuleset(scenario: Scenario, typed: string | null): Ruleset {
  const offered = rulesetsOffered(scenario, RULESETS);
  const chosen = typed ? rulesetNamed(typed) : offered[0];
  if (chosen && offered.includes(chosen)) return chosen;
  throw new FileError(`The scenario ${whyNotOffered(scenario, chosen, RULESETS)}.`);
}

function readOptions({ name, options }: Ruleset, typed: string | null): string[] {
  if (!typed) return [];
  if (options.length === 0) throw new FileError(`${name} has no optional rules.`);
  return typed.split(',').map((each) => oneOf('optional rule', each, options, ({ id }) => id).id);
}

function readScenario(typed: string | null, seed: number): Scenario {
  const ids = [
    ...SCENARIOS.map(({ id }) => id),
    RANDOM,
    CAMPAIGN,
    ...ARENAS.map(({ encounter }) => encounter.id),
  ];
  return (
    findScenario(oneOf('scenario', typed || DEFAULT_SCENARIO.id, ids)) ?? generateScenario({ seed })
  );
}

function seedIn(query: URLSearchParams): number {
  const seed = readSeed(query.get('seed') || String(freshSeed()));
  if (seed === null) throw new FileError(SEED_RULE);
  return seed;
}

function readSortie(query: URLSearchParams, { game, encounter: usual }: Arena): Sortie {
  const ruleset = rulesetNamed(query.get('ruleset') || game.ruleset);
  if (ruleset.id !== game.ruleset)
    throw new FileError(
      `The scenario ${usual.id} is played under ${game.ruleset}, not ${ruleset.id}.`,
    );
  const craft = craftOf(usual);
  const [hulls = [], crews = []] = ['craft', 'crews'].map((key) => {
    const listed = query.get(key)?.split(',') ?? [];
    if (listed.length <= craft.length) return listed;
    throw new FileError(
      `“${key}” lists ${listed.length}, but ${usual.id} has ${craft.length} craft.`,
    );
  });
  const encounter = craft.reduce((soFar, each, id) => {
    const [hull, crew] = [hulls[id], crews[id]];
    return refitted(soFar, id, {
      ...(hull && { hull: oneOf('craft', hull, hullsFor(game, each), (one) => one.id).id }),
      ...(crew && {
        levels: crewAt(
          game,
          oneOf(
            'crew level',
            crew,
            CREWS.map((_, place) => place + 1),
          ),
        ),
      }),
    });
  }, usual);
  return { game, encounter, seed: seedIn(query), seats: readSeats(query, game.players) };
}

function readSkirmish(query: URLSearchParams, shared: Scenario | null): Skirmish {
  const seed = seedIn(query);
  const scenario = shared ?? readScenario(query.get('scenario'), seed);
  const ruleset = readRuleset(scenario, query.get('ruleset'));
  const options = readOptions(ruleset, query.get('options'));
  const seats = readSeats(query, PLAYERS);
  const fog = query.get('fog');
  return {
    scenario,
    ruleset,
    options,
    seats,
    seed,
    fog: fog ? oneOf('fog setting', fog, ['on', 'off']) === 'on' : usualFog(scenario, seats),
  };
}

function readCharter(query: URLSearchParams): Charter {
  const ruleset = rulesetNamed(query.get('ruleset') || DEFAULT_RULESET.id);
  const [crew, opponent] = readSeats(query, PLAYERS);
  if (crew !== HUMAN || opponent === HUMAN)
    throw new FileError('A campaign is for a person against an AI, such as sides=human,normal.');
  return { opponent, ship: '', ruleset: ruleset.id, isSingleSave: false, seed: seedIn(query) };
}

/** Reads a page's query string and fragment, or throws a `FileError`. */
export function readLink(search: string, hash = ''): Link {
  const shared = hash.startsWith(SHARED_ROUTE)
    ? unpackScenario(hash.slice(SHARED_ROUTE.length))
    : null;
  if (shared) readRuleset(shared, null);
  const query = new URLSearchParams(search);
  const named = shared ? '' : (query.get('scenario')?.trim().toLowerCase() ?? '');
  const arena = findArena(named);
  const isSkirmish = !arena && named !== CAMPAIGN && namesBattle(query);
  return {
    skirmish: isSkirmish ? readSkirmish(query, shared) : null,
    sortie: arena ? readSortie(query, arena) : null,
    charter: named === CAMPAIGN ? readCharter(query) : null,
    shared,
  };
}
