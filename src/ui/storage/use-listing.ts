import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { storeTrouble } from './store.ts';

export interface Listing<Item> {
  /** Null until they have been read. */
  readonly items: ReadonlySignal<readonly Item[] | null>;
  readonly trouble: ReadonlySignal<string | null>;
  refresh(): Promise<void>;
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
  return { items, trouble, refresh };
}
