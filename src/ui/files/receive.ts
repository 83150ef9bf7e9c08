import { FileError } from '../../files/error.ts';
import { LARGEST_FILE } from '../../files/text.ts';
import { type Opened, openFile } from '../../match/open.ts';
import type { AnySaved } from '../../match/sortie.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { rulesetsOffered } from '../../scenario/rulesets.ts';
import type { FindFile } from '../../scenario/tiled/index.ts';
import { openSaved } from '../launch.ts';
import { screen, showMenu, startPlaying } from '../navigation.ts';
import { notify } from '../notice.ts';
import { SOLO, usualSkirmish } from '../skirmish.ts';
import { keepImported } from '../storage/battles.ts';
import { storeTrouble } from '../storage/store.ts';

const MOST_FILES = 64;

/** What comes with a map, and is never the thing to open. */
const COMPANION = /\.(tsx|tsj|tx|tj|png|jpe?g|gif|bmp|webp)$/i;

/** A browser gives files without their folders, so each is found by its name alone. */
function nameOf(path: string): string {
  return (path.split('/').at(-1) ?? '').normalize().toLowerCase();
}

async function finderFor(files: readonly File[]): Promise<FindFile> {
  const contents = new Map<string, Uint8Array>();
  for (const file of files) {
    // One byte past the limit is enough to refuse a file, however large it is.
    const bytes = await file
      .slice(0, LARGEST_FILE + 1)
      .arrayBuffer()
      .catch(() => {
        throw new FileError(
          `${file.name}: it cannot be read. If it is a folder, open the files in it`,
        );
      });
    contents.set(nameOf(file.name), new Uint8Array(bytes));
  }
  return (path) => contents.get(nameOf(path));
}

/** Opens the first that is a save, a scenario or a map. A tileset may end in .json, as they do. */
function openFirst(names: readonly string[], find: FindFile): Opened & { readonly name: string } {
  const refusals: FileError[] = [];
  for (const name of names) {
    try {
      if (/\.zip$/i.test(name)) throw new FileError(`${name}: unzip it, and open the files in it`);
      return { ...openFile(name, find), name };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      refusals.push(error);
    }
  }
  throw refusals.find(({ message }) => !message.includes('but a Tiled')) ?? refusals[0];
}

async function importSave(name: string, saved: AnySaved): Promise<void> {
  const id = await keepImported(name.replace(/\.json$/i, ''), saved).catch((error: unknown) => {
    notify({ text: `${name} is open, but was not added to your saves: ${storeTrouble(error)}.` });
    return null;
  });
  openSaved(saved, id);
}

/** Takes in files that were picked or dropped. A refusal leaves everything as it was. */
export async function receiveFiles(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    if (files.length > MOST_FILES) throw new FileError(`The limit is ${MOST_FILES} files at once`);
    const find = await finderFor(files);
    const names = files.map(({ name }) => name);
    const likely = names.filter((name) => !COMPANION.test(name));
    if (likely.length === 0)
      throw new FileError(`${names[0]}: open it together with the map that uses it`);
    const opened = openFirst(likely, find);
    notify(null);
    if (opened.kind === 'save') await importSave(opened.name, opened.saved);
    else if (opened.kind === 'campaign') startPlaying(opened.saved);
    else if (opened.kind === 'squad') showMenu({ name: 'squads', given: opened.squad });
    else if (opened.kind === 'tiled')
      showMenu({ name: 'editor', opening: { tiled: { map: opened.map, find } } });
    else {
      const { scenario, problems } = opened;
      const isPlayable = problems.length === 0 && rulesetsOffered(scenario, RULESETS).length > 0;
      showMenu(
        isPlayable && screen.value.name !== 'editor'
          ? { name: 'setup', skirmish: usualSkirmish(SOLO, scenario) }
          : { name: 'editor', opening: { written: scenario } },
      );
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    notify({ text: error.message });
  }
}
