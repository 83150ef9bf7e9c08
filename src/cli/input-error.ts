/** Something the user gave cannot be used. Its message is the one line that he is shown. */
export class InputError extends Error {}

export const BAD_INPUT = 2;

/** A line that holds text from a file, less anything that a terminal would take for an order. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ');
}
