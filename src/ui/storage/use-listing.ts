import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { notify } from '../notice.ts';
import { storeTrouble } from './store.ts';

interface Listing<Item> {
  /** Null until they have been read. */
  readonly items: ReadonlySignal<readonly Item[] | null>;
  readonly trouble: ReadonlySignal<string | null>;
  refresh(): Promise<void>;
  /** Reads them again after a change to the store. If that fails, a notice begins with `failure`. */
  after(change: Promise<unknown>, failure: string): Promise<void>;
}

/** What a store holds, read again whenever the player comes back from another tab. */
export function useListing<Item>(read: () => Promise<readonly Item[]>): Listing<Item> {
  const items = useSignal<readonly Item[] | null>(null);
  const trouble = useSignal<string | null>(null);
  const refresh = async (): Promise<void> => {
    items.value = await read().catch((error: unknown) => {
      trouble.value = storeTrouble(error);
      return [];
    });
  };
  useEffect(() => {
    void refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  const after = (change: Promise<unknown>, failure: string): Promise<void> =>
    change
      .catch((error: unknown) => notify({ text: `${failure}: ${storeTrouble(error)}.` }))
      .then(refresh);
  return { items, trouble, refresh, after };
}
