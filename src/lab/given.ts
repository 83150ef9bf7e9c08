import { type Input, type Inputs, LabError } from './inputs.ts';

/** Inputs by name, as they were given. */
export type Given = readonly (readonly [string, unknown])[];

export function readOne<Own>(name: string, input: Input<Own>, given: unknown): Own {
  if (given === undefined) {
    if (input.fallback !== undefined) return input.fallback;
    throw new LabError(`${name} is missing: give ${input.takes}`, name);
  }
  const value = typeof given === 'object' ? undefined : input.read(String(given).trim());
  if (value !== undefined) return value;
  const shown = JSON.stringify(given).slice(0, 40);
  throw new LabError(`${name} must be ${input.takes}, not ${shown}`, name);
}

/** The one of some names that was typed, in any case. */
export function nameAmong<Name extends string>(
  names: readonly Name[],
  typed: string,
): Name | undefined {
  return names.find((name) => name.toLowerCase() === typed.trim().toLowerCase());
}

/** Checks named values against a rule's inputs, and fills in those left out. */
export function readInputs<Values>(inputs: Inputs<Values>, given: Given): Values {
  const names = Object.keys(inputs) as (keyof Values & string)[];
  const byName = new Map<string, unknown>();
  for (const [typed, value] of given) {
    const name = nameAmong(names, typed);
    if (!name) {
      const choice = names.length > 0 ? `choose from ${names.join(', ')}` : 'this rule takes none';
      throw new LabError(`there is no input ${JSON.stringify(typed.slice(0, 40))}: ${choice}`);
    }
    if (byName.has(name)) throw new LabError(`${name} is given twice`, name);
    byName.set(name, value);
  }
  return Object.fromEntries(
    names.map((name) => [name, readOne(name, inputs[name], byName.get(name))]),
  ) as Values;
}
