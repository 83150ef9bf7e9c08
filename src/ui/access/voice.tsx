import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** A reader speaks what is added, so older news need only stay until it has been noticed. */
const MOST_KEPT = 4;

const news = signal<readonly { readonly key: number; readonly text: string }[]>([]);
const pointedAt = signal('');

/** Has a screen reader say something, after whatever it is saying. */
export function announce(text: string): void {
  const before = news.peek();
  const key = (before.at(-1)?.key ?? 0) + 1;
  if (text) news.value = [...before, { key, text }].slice(-MOST_KEPT);
}

/** Has it say what is pointed at, in place of what was. */
export function describe(text: string): void {
  pointedAt.value = text;
}

/** Takes back all that was said, so that the next player at the screen cannot read it. */
export function hush(): void {
  news.value = [];
  pointedAt.value = '';
}

/** The live regions. They outlast the screens, since a reader ignores one that has just come. */
export function Voice(): JSX.Element {
  return (
    <div class="spoken">
      <div data-voice="news" aria-live="polite" aria-relevant="additions">
        {news.value.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
      <p data-voice="pointed" aria-live="polite" aria-atomic="true">
        {pointedAt.value}
      </p>
    </div>
  );
}
