import type { Given } from '../lab/given.ts';
import { PUBLIC_RULES } from '../lab/index.ts';
import { InputError } from '../library/input-error.ts';
import { table } from './layout.ts';

/** Reads `key=value` arguments. */
export function readPairs(typed: readonly string[]): Given {
  return typed.map((pair) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined)
      throw new InputError(
        `write each input as key=value, such as skill=3, not ${JSON.stringify(pair)}`,
      );
    return [key, value];
  });
}

/** Every rule with its inputs, for a command's help. */
export function describeRules(): string {
  const lines = PUBLIC_RULES.flatMap(({ id, summary, inputs }) => {
    const names = Object.entries(inputs).map(([name, { fallback }]) =>
      fallback === undefined ? name : `[${name}=${fallback}]`,
    );
    const wrapped = names.join(' ').match(/\S.{0,58}(?= |$)/g) ?? [];
    return [[id, summary], ...wrapped.map((line) => ['', line])];
  });
  return `\nRules and their inputs (those in brackets are optional):\n${table(lines)}`;
}
