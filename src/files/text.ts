import { FileError } from './error.ts';

export const LARGEST_FILE = 16 * 1024 * 1024;

export const TOO_LARGE = 'over the limit of 16 MB';

/** A file's bytes as UTF-8 text, less any byte-order mark. */
export function textOf(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_FILE) throw new FileError(`the file is ${TOO_LARGE}`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FileError('not UTF-8 text: save it as UTF-8');
  }
}

/** Whether the parser's complaint is that the text ended. */
function ranOut(message: string, text: string): boolean {
  const position = Number(/ at position (\d+)/.exec(message)?.[1]);
  return /^unexpected end/i.test(message) || position >= text.trimEnd().length;
}

export function jsonOf(text: string): unknown {
  if (text.trim() === '') throw new FileError('the file is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    if (ranOut(message, text)) throw new FileError('not valid JSON: the file is cut short');
    const cause = message.replace(
      /position (\d+)( \(.*\))?/,
      (_, position) => `line ${text.slice(0, Number(position)).split('\n').length}`,
    );
    throw new FileError(`not valid JSON: ${cause.replace(/[\s\p{Cc}]+/gu, ' ')}`);
  }
}
