/** An exit status. */
export const BAD_INPUT = 2;

/** A line that holds text from a file, less anything that a terminal would take for an order. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ');
}
