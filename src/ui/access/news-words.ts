import type { Entry } from '../../campaign/journal.ts';
import type { Step } from '../../dice/explain.ts';
import { sentences } from './sentences.ts';

/** What is needed of a log's line to tell it. */
export interface News {
  readonly index: number;
  readonly event: { readonly type: string };
  readonly subject: { readonly name: string } | null;
  readonly text: string;
  readonly steps: readonly Pick<Step, 'text'>[];
}

/** More than this at once is cut down, and the log keeps the rest. */
const MOST_LINES_TOLD = 10;

/** What is left out first when there is too much, and what next. */
const LESSER_NEWS = [
  ['moved', 'lost', 'turnHeld'],
  ['rolled', 'fired'],
];

/** A roll is told by its last step, which is how it came out. */
function tellLine({ event, subject, text, steps }: News): string {
  const outcome = event.type === 'roundBegan' ? undefined : steps.at(-1)?.text;
  const told = subject ? `${subject.name} ${text}` : text;
  return outcome ? `${told}: ${outcome}` : told;
}

export function tellNews(lines: readonly News[]): string {
  const told = LESSER_NEWS.reduce(
    (kept, types) =>
      kept.length > MOST_LINES_TOLD
        ? kept.filter(({ event }) => !types.includes(event.type))
        : kept,
    lines,
  ).slice(-MOST_LINES_TOLD);
  const untold = lines.length - told.length;
  return sentences([...told.map(tellLine), untold > 0 && `${untold} more in the dice log`]);
}

/** A campaign's rolls are few and each is waited for, so every step is told. */
export function tellEntries(entries: readonly Pick<Entry, 'text' | 'steps'>[]): string {
  return sentences(
    entries.flatMap(({ text, steps = [] }) => [text, ...steps.map((step) => step.text)]),
  );
}
