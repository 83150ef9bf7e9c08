import { createStore, del, get, keys, set, values } from 'idb-keyval';
import { examineScenario } from '../../scenario/parse.ts';
import type { Scenario } from '../../scenario/schema.ts';

/** Each record is a scenario as its file would be, `format` and `version` included, under its id. */
const STORE = createStore('third-law.scenarios', 'scenarios');

/** Every record, unchecked: some have problems, and a later game may have written others. */
export async function storedScenarios(): Promise<unknown[]> {
  return values(STORE);
}

export async function storedIds(): Promise<string[]> {
  return keys(STORE);
}

export async function storedScenario(id: string): Promise<unknown> {
  return get(id, STORE);
}

/** Rejects when the store is full or blocked. */
export async function storeScenario(scenario: Scenario): Promise<void> {
  await set(scenario.id, scenario, STORE);
}

export async function deleteScenario(id: string): Promise<void> {
  await del(id, STORE);
}

/** The saved scenarios that can be played, by name. A blocked store has none. */
export async function savedScenarios(): Promise<Scenario[]> {
  const records = await storedScenarios().catch(() => []);
  return records
    .map(examineScenario)
    .flatMap(({ scenario, problems }) => (scenario && problems.length === 0 ? scenario : []))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}
