const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A moment in milliseconds, as the reader's own language writes it. */
export function dateAndTime(time: number): string {
  return WHEN.format(time);
}
