/** Where a rule comes from: printed, a reading, or added. */
export type Tag = 'P' | 'R' | 'A';

/** A rule as a player reads it. */
export interface Citation {
  readonly number: string;
  readonly tag: Tag;
  readonly title: string;
  readonly text: string;
}

export function cite(number: string, tag: Tag, title: string, ...sentences: string[]): Citation {
  return { number, tag, title, text: sentences.join(' ') };
}
