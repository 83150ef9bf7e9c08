import { useEffect, useRef } from 'preact/hooks';
import { type News, tellNews } from './news-words.ts';
import { sentences } from './sentences.ts';
import { announce, describe } from './voice.tsx';

/** While events play, the log's last line may yet grow, so it is told only after a lull. */
const LULL = 900;
/** A cursor that is passing over a square says nothing of it. */
const REST = 200;

interface Props {
  readonly log: readonly News[];
  /** Whose turn it is. */
  readonly status: string;
  /** Nothing more will happen until a person acts. */
  readonly isSettled: boolean;
}

/** Tells each line that is added to a log once, and then whose turn it is if that is news. */
export function Narration({ log, status, isSettled }: Props): null {
  const last = log.at(-1);
  const told = useRef({ upTo: last?.index ?? -1, status: '' });
  useEffect(() => {
    function tell(): void {
      const news = tellNews(log.filter(({ index }) => index > told.current.upTo));
      const isDue = status !== told.current.status || (isSettled && news !== '');
      announce(sentences([news, isDue && status]));
      told.current = { upTo: last?.index ?? -1, status };
    }
    const timer = setTimeout(tell, isSettled ? 0 : LULL);
    return () => clearTimeout(timer);
  }, [last, status, isSettled]);
  return null;
}

/** Describes what is pointed at, once the cursor has come to rest on a new `subject`. */
export function useDescription(words: () => string, subject: readonly unknown[]): void {
  const latest = useRef(words);
  latest.current = words;
  useEffect(() => {
    const timer = setTimeout(() => describe(latest.current()), REST);
    return () => clearTimeout(timer);
  }, subject);
  useEffect(() => () => describe(''), []);
}
