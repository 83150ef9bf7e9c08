import { PLAYERS } from '../ai/index.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { CAMPAIGN, type Charter } from '../campaign/state.ts';
import { LARGEST_SEED } from '../dice/generator.ts';
import { FileError } from '../files/error.ts';
import { HUMAN, type Seats, type Skirmish } from '../match/skirmish.ts';
import type { Sortie } from '../match/sortie.ts';
import { DEFAULT_RULESET, RULESETS } from '../rulesets/index.ts';
import {
  DEFAULT_SCENARIO,
  findScenario,
  isBuiltIn,
  RANDOM,
  SCENARIOS,
} from '../scenario/built-in.ts';
import { generateScenario } from '../scenario/generate/index.ts';
import { rulesetsOffered, whyNotOffered } from '../scenario/rulesets.ts';
import type { Scenario } from '../scenario/schema.ts';
import { packScenario, unpackScenario } from '../scenario/share.ts';
import type { Entrant } from '../space/encounter.ts';
import { craftOf } from '../space/fight.ts';
import { ARENAS, type Arena, findArena } from '../space/games.ts';
import { CREWS, crewAt, crewOf, hullsFor, refitted } from '../space/refit.ts';
import { namesBattle, oneOf } from './query.ts';
import { SHARED_ROUTE } from './routes.ts';
import { freshSeed, SOLO, usualFog } from './skirmish.ts';

export interface Link {
  /** Null when the link names no battle. */
  readonly skirmish: Skirmish | null;
  readonly sortie: Sortie | null;
  /** A campaign to start, with the usual crew. */
  readonly charter: Charter | null;
  /** The scenario that the link itself holds. */
  readonly shared: Scenario | null;
}

/** A seed as a person typed it, or null. */
export function readSeed(typed: string): number | null {
  return /^\d+$/.test(typed.trim()) && Number(typed) <= LARGEST_SEED ? Number(typed) : null;
}

export const SEED_RULE = `A seed is a whole number from 0 to ${LARGEST_SEED}.`;

function readSeats(query: URLSearchParams, known: readonly { readonly id: string }[]): Seats {
  const [first, second, ...extra] = (query.get('sides') || SOLO.join()).split(',');
  if (first === undefined || second === undefined || extra.length > 0) {
    throw new FileError('“sides” takes two players, such as human,normal.');
  }
  const players = [HUMAN, ...known.map(({ id }) => id)];
  return [oneOf('player', first, players), oneOf('player', second, players)];
}

function readRuleset(scenario: Scenario, typed: string | null): Ruleset {
  const offered = rulesetsOffered(scenario, RULESETS);
  const chosen = typed ? oneOf('ruleset', typed, RULESETS, ({ id }) => id) : offered[0];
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
  const ruleset = oneOf('ruleset', query.get('ruleset') || game.ruleset, RULESETS, ({ id }) => id);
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
  const ruleset = oneOf(
    'ruleset',
    query.get('ruleset') || DEFAULT_RULESET.id,
    RULESETS,
    ({ id }) => id,
  );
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

/** The end of the address that starts this very battle. It holds any scenario that is not built in. */
export function linkTo({ scenario, ruleset, options, seed, seats, fog }: Skirmish): string {
  const optional = options.length > 0 ? `&options=${options.join()}` : '';
  const unusualFog = fog === usualFog(scenario, seats) ? '' : `&fog=${fog ? 'on' : 'off'}`;
  const rest = `ruleset=${ruleset.id}${optional}&seed=${seed}&sides=${seats.join()}${unusualFog}`;
  return isBuiltIn(scenario)
    ? `?scenario=${scenario.id}&${rest}`
    : `?${rest}${SHARED_ROUTE}${packScenario(scenario)}`;
}

/** The same for a fight in space. It lists only the hulls and crews that are not the usual ones. */
export function linkToSortie({ game, encounter, seed, seats }: Sortie): string {
  const usual = craftOf(findArena(encounter.id)?.encounter ?? encounter);
  const changed = (key: string, read: (entrant: Entrant) => unknown): string => {
    const listed = craftOf(encounter).map((each, id) =>
      read(each) === read(usual[id] ?? each) ? '' : read(each),
    );
    return listed.some(Boolean) ? `&${key}=${listed.join()}` : '';
  };
  const refits =
    changed('craft', ({ hull }) => hull) + changed('crews', (each) => crewOf(game, each));
  return `?scenario=${encounter.id}${refits}&seed=${seed}&sides=${seats.join()}`;
}
