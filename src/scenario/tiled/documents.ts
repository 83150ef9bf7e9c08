import { FileError, quoted, within } from '../../files/error.ts';
import { jsonOf, LARGEST_FILE, TOO_LARGE, textOf } from '../../files/text.ts';
import { isRecord } from '../../files/tidy.ts';
import { fromXml } from './xml.ts';

/**
 * Gives the bytes of a file by its path, or undefined if there is none. The path has forward
 * slashes, and is already resolved against the path of the file that refers to it.
 */
export type FindFile = (path: string) => Uint8Array | undefined;

export type Kind = 'map' | 'tileset' | 'template';

/** A Tiled file of either format, in the shape that Tiled gives its JSON. */
export type Document = Readonly<Record<string, unknown>>;

/** Opens the document of a kind at a path. */
export type Open = (path: string, kind: Kind) => Document;

const LONGEST_SHOWN = 48;
const XML = /^\s*</;

/** A path as `FindFile` takes it. */
function folded(path: string): string {
  const [root = '', ...steps] = path.split('/');
  const kept: string[] = [];
  for (const step of [root, ...steps].filter((each) => each !== '' && each !== '.')) {
    if (step === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else kept.push(step);
  }
  return (root === '' ? '/' : '') + kept.join('/');
}

/** The path of a file that another refers to. */
export function pathFrom(referrer: string, reference: string): string {
  const [from = '', to = ''] = [referrer, reference.trim()].map((path) =>
    path.replaceAll('\\', '/'),
  );
  const isAbsolute = /^([a-z]:)?\//i.test(to);
  return folded(isAbsolute ? to : from.slice(0, from.lastIndexOf('/') + 1) + to);
}

/** The name of the first element that is not in a comment. */
function rootOf(xml: string): string | undefined {
  for (const [, name] of xml.matchAll(/<!--.*?(?:-->|$)|<(\w+)/gs)) if (name) return name;
  return undefined;
}

/** Whether a text sets out to be a Tiled map. A damaged one may, and `readTiled` says how. */
export function isTiledMap(text: string): boolean {
  if (XML.test(text)) return rootOf(text) === 'map';
  return (
    /^\s*\{/.test(text) &&
    !/"format"\s*:\s*"third-law/.test(text) &&
    /"type"\s*:\s*"map"|"layers"\s*:\s*\[|"tilesets"\s*:\s*\[/.test(text)
  );
}

function kindOf(document: Document): unknown {
  // Tiled wrote no type before 1.0.
  if (document.type !== undefined) return document.type;
  if ('layers' in document) return 'map';
  return 'tilewidth' in document ? 'tileset' : undefined;
}

function documentOf(bytes: Uint8Array, kind: Kind): Document {
  const text = textOf(bytes);
  const document = XML.test(text) ? fromXml(text) : jsonOf(text);
  const found = isRecord(document) && kindOf(document);
  if (isRecord(document) && found === kind) return document;
  const isTiled = found === 'map' || found === 'tileset' || found === 'template';
  throw new FileError(isTiled ? `it is a Tiled ${found}, not a ${kind}` : `not a Tiled ${kind}`);
}

/** Opens files through `find`. A map's tilesets and templates share one limit of size. */
export function opener(find: FindFile): Open {
  let referred = 0;
  return (path, kind) => {
    const bytes = find(path);
    if (!bytes) throw new FileError(kind === 'map' ? 'no such file' : 'the file is missing');
    referred += kind === 'map' ? 0 : bytes.length;
    if (referred > LARGEST_FILE) throw new FileError(`tilesets and templates are ${TOO_LARGE}`);
    return documentOf(bytes, kind);
  };
}

/** As much of a path as a message can quote: its end, where the file's name is. */
function ending(path: string): string {
  return path.length > LONGEST_SHOWN ? `…${path.slice(-LONGEST_SHOWN)}` : path;
}

/** Reads each file of a kind once, however often it is referred to. */
export function library<Value>(
  open: Open,
  kind: Kind,
  read: (document: Document, path: string) => Value,
): (referrer: string, reference: string) => Value {
  const known = new Map<string, Value>();
  return (referrer, reference) => {
    const path = pathFrom(referrer, reference);
    const value =
      known.get(path) ??
      within(`${kind} ${quoted(ending(reference))}`, () => read(open(path, kind), path));
    known.set(path, value);
    return value;
  };
}
