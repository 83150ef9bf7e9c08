import { FileError, quoted } from '../../files/error.ts';
import { DEFAULT_RULESET, RULESETS } from '../../rulesets/index.ts';
import { faultsOf } from '../../scenario/faults.ts';
import { SCENARIO_VERSION, type Scenario } from '../../scenario/schema.ts';
import { packScenario, unpackScenario } from '../../scenario/share.ts';
import { type Draft, refusalOf } from '../editor/draft/draft.ts';
import { type Place, SANDBOX_ROUTE } from '../routes.ts';
import { LENSES, type Lens } from './lenses/index.ts';
import { FIRING_RANGE, tableOn } from './table/grounds.ts';
import type { Table } from './table/table.ts';

/** Version 1 of the format sets no limit on what a soldier carries, and neither does the sandbox. */
function asScenario(setup: Draft): Scenario {
  return { ...setup, version: 1 };
}

/** Why no link could hold a setup, or null. */
export function faultOf(setup: Draft): string | null {
  const bare = setup.sides.find(({ soldiers }) => soldiers.length === 0);
  if (bare) return `${bare.name} must keep one soldier`;
  const refusal = refusalOf(setup);
  if (refusal) return `In ${refusal}`;
  const [fault] = faultsOf(asScenario(setup));
  return fault?.text ?? null;
}

export function addressOf({ setup, ruleset, battle: { options } }: Table, lens: Lens): string {
  const query = new URLSearchParams({
    ruleset: ruleset.id,
    ...(options.length > 0 && { options: options.join() }),
    show: lens.id,
  });
  return `${SANDBOX_ROUTE}/${packScenario(asScenario(setup))}?${query}`;
}

function named<Item extends { readonly id: string }>(
  what: string,
  typed: string,
  items: readonly Item[],
): Item {
  const found = items.find(({ id }) => id === typed.trim().toLowerCase());
  if (found) return found;
  const choices = items.length > 0 ? `: choose from ${items.map(({ id }) => id).join(', ')}` : '';
  throw new FileError(`there is no ${what} ${quoted(typed)}${choices}`);
}

/** What an address holds. Throws a `FileError` if it cannot be read. */
export function readAddress({ id, query }: Place): { readonly table: Table; readonly lens: Lens } {
  const ruleset = named('ruleset', query.get('ruleset') || DEFAULT_RULESET.id, RULESETS);
  const options = (query.get('options') ?? '')
    .split(',')
    .filter(Boolean)
    .map((each) => named('optional rule', each, ruleset.options).id);
  const lens = named('overlay', query.get('show') || LENSES[0].id, LENSES);
  const setup: Draft = id ? { ...unpackScenario(id), version: SCENARIO_VERSION } : FIRING_RANGE;
  return { table: tableOn(setup, ruleset, options), lens };
}
