import { PLAYERS } from '../ai/index.ts';
import { LARGEST_SEED } from '../dice/generator.ts';
import { DEFAULT_RULESET, RULESETS } from '../rulesets/index.ts';
import { DEFAULT_SCENARIO, SCENARIOS } from '../scenario/built-in.ts';
import { RENDERERS, type Settings, SPEEDS } from './settings.ts';
import { freshSeed, HUMAN, type Seats, type Skirmish, SOLO, usualFog } from './skirmish.ts';

/** A link that cannot be followed. Its message names the cause. */
export class LinkError extends Error {}

export interface Link {
  /** Null when the link names no battle. */
  readonly skirmish: Skirmish | null;
  readonly overrides: Partial<Settings>;
}

const BATTLE_KEYS = ['scenario', 'ruleset', 'seed', 'sides'];

function oneOf<Value>(
  what: string,
  typed: string,
  values: readonly Value[],
  idOf: (value: Value) => string = String,
): Value {
  const found = values.find((value) => idOf(value) === typed.trim().toLowerCase());
  if (found !== undefined) return found;
  throw new LinkError(
    `There is no ${what} “${typed.slice(0, 40)}”. Choose from ${values.map(idOf).join(', ')}.`,
  );
}

/** A seed as a person typed it, or null. */
export function readSeed(typed: string): number | null {
  return /^\d+$/.test(typed.trim()) && Number(typed) <= LARGEST_SEED ? Number(typed) : null;
}

export const SEED_RULE = `A seed is a whole number from 0 to ${LARGEST_SEED}.`;

function readSeats(typed: string): Seats {
  const [first, second, ...extra] = typed.split(',');
  if (first === undefined || second === undefined || extra.length > 0) {
    throw new LinkError('“sides” takes two players, such as human,normal.');
  }
  const players = [HUMAN, ...PLAYERS.map(({ id }) => id)];
  return [oneOf('player', first, players), oneOf('player', second, players)];
}

function readSkirmish(query: URLSearchParams): Skirmish {
  const scenario = oneOf(
    'scenario',
    query.get('scenario') || DEFAULT_SCENARIO.id,
    SCENARIOS,
    ({ id }) => id,
  );
  const ruleset = oneOf(
    'ruleset',
    query.get('ruleset') || DEFAULT_RULESET.id,
    RULESETS,
    ({ id }) => id,
  );
  const seats = readSeats(query.get('sides') || SOLO.join());
  const seed = readSeed(query.get('seed') || String(freshSeed()));
  if (seed === null) throw new LinkError(SEED_RULE);
  const fog = query.get('fog');
  return {
    scenario,
    ruleset,
    seats,
    seed,
    fog: fog ? oneOf('fog setting', fog, ['on', 'off']) === 'on' : usualFog(scenario, seats),
  };
}

/** Reads a page's query string, or throws a `LinkError`. */
export function readLink(search: string): Link {
  const query = new URLSearchParams(search);
  const speed = query.get('speed');
  const renderer = query.get('renderer');
  return {
    skirmish: BATTLE_KEYS.some((key) => query.has(key)) ? readSkirmish(query) : null,
    overrides: {
      ...(speed && { speed: oneOf('speed', speed, SPEEDS) }),
      ...(renderer && { renderer: oneOf('renderer', renderer, RENDERERS) }),
    },
  };
}

/** The query string that starts this very battle. */
export function linkTo({ scenario, ruleset, seed, seats, fog }: Skirmish): string {
  const unusualFog = fog === usualFog(scenario, seats) ? '' : `&fog=${fog ? 'on' : 'off'}`;
  return `?scenario=${scenario.id}&ruleset=${ruleset.id}&seed=${seed}&sides=${seats.join()}${unusualFog}`;
}
