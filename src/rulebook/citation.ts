/** Where a rule comes from: printed, a reading, or added. */
export type Tag = 'P' | 'R' | 'A';

/** A run of a rule's sentences that have one source. */
export interface Part {
  readonly tag: Tag;
  readonly text: string;
}

/** `urgent` stops a soldier or may cost him dear, `basic` is needed to play, and `fine` can wait. */
export type Urgency = 'urgent' | 'basic' | 'fine';

/** A rule in one line, for the first time that it matters. It holds wherever the whole rule does. */
export interface Tip {
  readonly urgency: Urgency;
  readonly line: string;
}

/** A rule as a player reads it. */
export interface Citation {
  readonly number: string;
  /** The source of its main part. */
  readonly tag: Tag;
  readonly title: string;
  readonly text: string;
  readonly parts: readonly Part[];
  readonly tip?: Tip;
}

/** Finds the rule numbers in a text. Splitting by it leaves them at the odd places. */
export const RULE_NUMBER = /\b([ABFHQU][1-9]\d?)\b/;

function tagged(tag: Tag): (...sentences: string[]) => Part {
  return (...sentences) => ({ tag, text: sentences.join(' ') });
}

export const printed = tagged('P');
export const reading = tagged('R');
export const added = tagged('A');

export function tip(urgency: Urgency, line: string): Tip {
  return { urgency, line };
}

/** A bare sentence has the rule's own tag. */
export function cite(
  number: string,
  tag: Tag,
  title: string,
  ...pieces: readonly (string | Part | Tip)[]
): Citation {
  const parts: Part[] = [];
  let ownTip: Tip | undefined;
  for (const piece of pieces) {
    const next = typeof piece === 'string' ? { tag, text: piece } : piece;
    const last = parts.at(-1);
    if ('line' in next) ownTip = next;
    else if (last?.tag === next.tag) parts.splice(-1, 1, tagged(next.tag)(last.text, next.text));
    else parts.push(next);
  }
  const text = parts.map((part) => part.text).join(' ');
  return { number, tag, title, text, parts, tip: ownTip };
}
