/** A file or a link that cannot be used. Its message names the place and the cause. */
export class FileError extends Error {}

/** Runs a reader, and puts a name before any refusal. */
export function within<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof FileError ? new FileError(`${place}: ${error.message}`) : error;
  }
}

const LONGEST_QUOTE = 60;

/** Something that a file says, short enough for a message and with no control characters. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null)
    return Array.isArray(value) ? 'a list' : 'an object';
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
