import { openFile } from '../match/open.ts';
import type { Saved } from '../match/skirmish.ts';
import { RANDOM, SCENARIOS } from '../scenario/built-in.ts';
import { generateScenario } from '../scenario/generate/index.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { FindFile } from '../scenario/tiled/index.ts';
import { checkedFile } from './checked.ts';
import { named } from './choices.ts';
import { InputError } from './input-error.ts';
import type { FileContents, Setup } from './types.ts';

/** Every file has one of these, and no id does. */
const FILE_MARKS = /[{<]/;

const IN_SPACE = 'it is a fight in space, and the library plays battles on foot';

function bytesOf(given: FileContents | object): Uint8Array {
  if (given instanceof Uint8Array || given instanceof ArrayBuffer) return new Uint8Array(given);
  return new TextEncoder().encode(typeof given === 'string' ? given : JSON.stringify(given));
}

/** Finds files by their paths, or else by the last step of them. */
function among(files: Readonly<Record<string, FileContents | object>>): FindFile {
  const byName = new Map(Object.entries(files));
  return (path) => {
    const found = byName.get(path) ?? byName.get(path.slice(path.lastIndexOf('/') + 1));
    return found === undefined ? undefined : bytesOf(found);
  };
}

function builtIn(typed: string, seed: number): Scenario {
  const found = named('scenario', typed, [...SCENARIOS, { id: RANDOM }]);
  return SCENARIOS.find(({ id }) => id === found.id) ?? generateScenario({ seed });
}

/** The scenario that a setup names or holds. */
export function scenarioIn(
  { scenario, files }: Setup,
  seed: number,
): { readonly scenario: Scenario; readonly warnings: readonly string[] } {
  if (scenario === undefined) throw new InputError('scenario is missing: give an id or a file');
  if (typeof scenario === 'string' && !FILE_MARKS.test(scenario))
    return { scenario: builtIn(scenario, seed), warnings: [] };
  const checked = checkedFile('scenario', among({ ...files, scenario }));
  if (!('ground' in checked))
    throw new InputError(`scenario: it is a ${checked.kind}, not a scenario`);
  if ('game' in checked.ground) throw new InputError(`scenario: ${IN_SPACE}`);
  return { scenario: checked.ground, warnings: checked.warnings };
}

export function savedIn(save: FileContents | object): Saved {
  const opened = openFile('save', among({ save }));
  if (opened.kind !== 'save')
    throw new InputError(
      `save: it is a ${opened.kind === 'tiled' ? 'Tiled map' : opened.kind}, not a saved battle`,
    );
  if ('sortie' in opened.saved) throw new InputError(`save: ${IN_SPACE}`);
  return opened.saved;
}
