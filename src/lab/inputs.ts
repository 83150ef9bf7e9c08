/** A question that the lab cannot answer. Its message names the cause. */
export class LabError extends Error {}

/** One input of a public rule. */
export interface Input<Value> {
  /** What it takes, to finish the sentence "It must be …". */
  readonly takes: string;
  /** Missing when the input is required. */
  readonly fallback?: Value;
  /** Reads a value as JSON gives it or a person types it. Undefined when it does not fit. */
  read(text: string): Value | undefined;
}

export type Inputs<Values> = { readonly [Name in keyof Values]: Input<Values[Name]> };

export function whole(least: number, most: number): Input<number> {
  return {
    takes: `a whole number from ${least} to ${most}`,
    read(text) {
      const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
      return value >= least && value <= most ? value : undefined;
    },
  };
}

/** A length, which on a diagonal is seldom whole. */
export function length(most: number): Input<number> {
  return {
    takes: `a number from 0 to ${most}, such as 4.5`,
    read: (text) => (/^\d+(\.\d+)?$/.test(text) && Number(text) <= most ? Number(text) : undefined),
  };
}

export function oneOf<Value extends string>(values: readonly Value[]): Input<Value> {
  return {
    takes: `one of ${values.join(', ')}`,
    read: (text) => values.find((value) => value === text),
  };
}

export function die(sizes: readonly number[]): Input<number> {
  return {
    takes: `a die size: ${sizes.join(', ')}`,
    read: (text) => sizes.find((size) => text === String(size) || text === `d${size}`),
  };
}

export function flag(fallback = false): Input<boolean> {
  const read = (text: string): boolean | undefined => {
    if (['true', 'yes', '1'].includes(text)) return true;
    return ['false', 'no', '0'].includes(text) ? false : undefined;
  };
  return { takes: 'true or false', fallback, read };
}

export function optional<Value>(input: Input<Value>, fallback: NoInfer<Value>): Input<Value> {
  return { ...input, fallback };
}

function readOne<Value>(name: string, input: Input<Value>, given: unknown): Value {
  if (given === undefined) {
    if (input.fallback === undefined) throw new LabError(`${name} is missing: give ${input.takes}`);
    return input.fallback;
  }
  const value =
    typeof given === 'object' ? undefined : input.read(String(given).trim().toLowerCase());
  if (value !== undefined) return value;
  throw new LabError(`${name} must be ${input.takes}, not ${JSON.stringify(given).slice(0, 40)}`);
}

/** Checks named values against a rule's inputs, and fills in those left out. Names are of any case. */
export function readInputs<Values>(
  inputs: Inputs<Values>,
  given: readonly (readonly [string, unknown])[],
): Values {
  const names = Object.keys(inputs) as (keyof Values & string)[];
  const byName = new Map<string, unknown>();
  for (const [typed, value] of given) {
    const name = names.find((each) => each.toLowerCase() === typed.trim().toLowerCase());
    if (!name)
      throw new LabError(
        `there is no input ${JSON.stringify(typed.slice(0, 40))}: choose from ${names.join(', ')}`,
      );
    if (byName.has(name)) throw new LabError(`${name} is given twice`);
    byName.set(name, value);
  }
  return Object.fromEntries(
    names.map((name) => [name, readOne(name, inputs[name], byName.get(name))]),
  ) as Values;
}
