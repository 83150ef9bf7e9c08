import { PLAYERS } from '../ai/index.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { LARGEST_SEED } from '../dice/generator.ts';
import { RULESETS } from '../rulesets/index.ts';
import { DEFAULT_SCENARIO, SCENARIOS } from '../scenario/built-in.ts';
import { rulesetsOffered, whyNotOffered } from '../scenario/rulesets.ts';
import type { Scenario } from '../scenario/schema.ts';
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

function readRuleset(scenario: Scenario, typed: string | null): Ruleset {
  const offered = rulesetsOffered(scenario, RULESETS);
  const chosen = typed ? oneOf('ruleset', typed, RULESETS, ({ id }) => id) : offered[0];
  if (chosen && offered.includes(chosen)) return chosen;
  throw new LinkError(`The scenario ${whyNotOffered(scenario, chosen, RULESETS)}.`);
}

function readOptions({ name, options }: Ruleset, typed: string | null): string[] {
  if (!typed) return [];
  if (options.length === 0) throw new LinkError(`${name} has no optional rules.`);
  return typed.split(',').map((each) => oneOf('optional rule', each, options, ({ id }) => id).id);
}

function readSkirmish(query: URLSearchParams): Skirmish {
  const scenario = oneOf(
    'scenario',
    query.get('scenario') || DEFAULT_SCENARIO.id,
    SCENARIOS,
    ({ id }) => id,
  );
  const ruleset = readRuleset(scenario, query.get('ruleset'));
  const options = readOptions(ruleset, query.get('options'));
  const seats = readSeats(query.get('sides') || SOLO.join());
  const seed = readSeed(query.get('seed') || String(freshSeed()));
  if (seed === null) throw new LinkError(SEED_RULE);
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
export function linkTo({ scenario, ruleset, options, seed, seats, fog }: Skirmish): string {
  const optional = options.length > 0 ? `&options=${options.join()}` : '';
  const unusualFog = fog === usualFog(scenario, seats) ? '' : `&fog=${fog ? 'on' : 'off'}`;
  return `?scenario=${scenario.id}&ruleset=${ruleset.id}${optional}&seed=${seed}&sides=${seats.join()}${unusualFog}`;
}
