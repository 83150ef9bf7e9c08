import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type StoredBattle, storedBattles, storeTrouble } from './battles.ts';

export interface Listing {
  /** Null until they have been read. */
  readonly battles: ReadonlySignal<readonly StoredBattle[] | null>;
  readonly trouble: ReadonlySignal<string | null>;
  refresh(): Promise<void>;
}

/** The stored battles, read again whenever the player comes back from another tab. */
export function useStoredBattles(): Listing {
  const battles = useSignal<readonly StoredBattle[] | null>(null);
  const trouble = useSignal<string | null>(null);
  const refresh = async (): Promise<void> => {
    battles.value = await storedBattles().catch((error: unknown) => {
      trouble.value = storeTrouble(error);
      return [];
    });
  };
  useEffect(() => {
    void refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return { battles, trouble, refresh };
}
