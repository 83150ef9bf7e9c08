import type { Scenario } from '../../../scenario/schema.ts';
import type { Draft } from './draft.ts';

function idFor(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 40) ?? 'scenario';
}

/** The id follows the name, until it is given a spelling of its own. */
export function renamed(draft: Draft, name: string): Draft {
  return { ...draft, name, id: draft.id === idFor(draft.name) ? idFor(name) : draft.id };
}

export function withOwnId(scenario: Scenario): Draft {
  return { ...scenario, id: idFor(scenario.name) };
}

/** A built-in scenario under a name of its own, so that the two can be told apart. */
export function copyOf(scenario: Scenario): Draft {
  return withOwnId({ ...scenario, name: `${scenario.name} copy` });
}

/** The draft under the first numbered name whose id is not taken. */
export function numbered(draft: Draft, takenIds: readonly string[]): Draft {
  for (let number = 2; ; number++) {
    const id = idFor(`${draft.id.slice(0, 34)} ${number}`);
    const name = `${draft.name.slice(0, 74).trim()} ${number}`;
    if (!takenIds.includes(id)) return { ...draft, id, name };
  }
}
