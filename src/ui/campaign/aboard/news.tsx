import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Entry } from '../../../campaign/journal.ts';
import { tellEntries } from '../../access/news-words.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Press } from '../../parts/press.tsx';
import { Days, Entries } from '../story/entries.tsx';

/** More lines than this, or any roll, is worth stopping for. */
const MOST_IN_PASSING = 2;

/** What has just come of an order. */
export function News({ news }: { readonly news: Signal<readonly Entry[]> }): JSX.Element {
  const entries = news.value;
  const dismiss = (): void => {
    news.value = [];
  };
  if (entries.length > MOST_IN_PASSING || entries.some(({ steps }) => steps))
    return (
      <Dialog title="From the journal" summary={tellEntries(entries)} onClose={dismiss}>
        <div class="tidings stack">
          <Days entries={entries} />
        </div>
        <Press name="Carry on" look="primary" act={dismiss} />
      </Dialog>
    );
  return (
    <div class="passing-news" role="status">
      {entries.length > 0 && (
        <div class="panel spread">
          <Entries entries={entries} />
          <Press name="Noted" look="small" act={dismiss} />
        </div>
      )}
    </div>
  );
}
