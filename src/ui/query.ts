import { FileError } from '../files/error.ts';
import { RENDERERS, type Settings, SPEEDS } from './settings.ts';

const BATTLE_KEYS = ['scenario', 'ruleset', 'seed', 'sides'];

/** The value that a link names, or a `FileError` that lists the choices. */
export function oneOf<Value>(
  what: string,
  typed: string,
  values: readonly Value[],
  idOf: (value: Value) => string = String,
): Value {
  const found = values.find((value) => idOf(value) === typed.trim().toLowerCase());
  if (found !== undefined) return found;
  throw new FileError(
    `There is no ${what} “${typed.slice(0, 40)}”. Choose from ${values.map(idOf).join(', ')}.`,
  );
}

export function namesBattle(query: URLSearchParams): boolean {
  return BATTLE_KEYS.some((key) => query.has(key));
}

/** The settings that a link asks for. */
export function readOverrides(query: URLSearchParams): Partial<Settings> {
  const speed = query.get('speed');
  const renderer = query.get('renderer');
  return {
    ...(speed && { speed: oneOf('speed', speed, SPEEDS) }),
    ...(renderer && { renderer: oneOf('renderer', renderer, RENDERERS) }),
  };
}
