import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Squad } from '../../../squad/squad.ts';
import { begun, type History, redone, stepped, undone } from '../../editing/history.ts';
import { currentRun } from '../../editing/run.ts';
import { readdress } from '../../navigation.ts';
import { notify } from '../../notice.ts';
import { keepSquad, type Slot } from '../../storage/squads.ts';
import { storeTrouble } from '../../storage/store.ts';
import { builderLink } from '../address.ts';
import type { Work } from './edits.ts';

/** A squad to work on. One with no slot has yet to be stored. */
export interface Opening {
  readonly squad: Squad;
  readonly slot?: Slot | undefined;
}

type Keeping = 'saving' | 'saved' | { readonly trouble: string };

export interface Bench {
  readonly history: ReadonlySignal<History<Work>>;
  readonly keeping: ReadonlySignal<Keeping>;
  commit(next: Work): void;
  choose(place: number): void;
  undo(): void;
  redo(): void;
  /** Resolves when every change so far has been stored, or has failed to be. */
  settled(): Promise<void>;
}

/** A squad's undo history, which stores the squad whenever it changes. */
export function useWork(opening: Opening): Bench {
  const history = useSignal(begun<Work>({ squad: opening.squad, chosen: 0 }));
  const keeping = useSignal<Keeping>('saved');
  const [bench, leave] = useMemo((): [Bench, () => void] => {
    let { slot } = opening;
    let writes = Promise.resolve();
    let isShown = true;

    async function write(squad: Squad): Promise<void> {
      try {
        const kept = await keepSquad(squad, slot);
        if (slot && kept.id !== slot.id)
          notify({ text: 'This squad was changed in another tab. Both versions are kept.' });
        if (isShown && kept.id !== slot?.id) readdress(builderLink(kept.id));
        slot = kept;
        if (squad === history.peek().present.squad) keeping.value = 'saved';
      } catch (error) {
        keeping.value = { trouble: storeTrouble(error) };
      }
    }

    function save(): void {
      const { squad } = history.peek().present;
      if (keeping.peek() === 'saved') keeping.value = 'saving';
      writes = writes.then(() => write(squad));
    }

    function turnTo(next: History<Work>): void {
      const isChanged = next.present.squad !== history.value.present.squad;
      history.value = next;
      if (isChanged) save();
    }

    if (!slot) save();
    return [
      {
        history,
        keeping,
        commit: (next) => turnTo(stepped(history.value, next, currentRun())),
        choose: (chosen) =>
          turnTo({ ...history.value, present: { ...history.value.present, chosen } }),
        undo: () => turnTo(undone(history.value)),
        redo: () => turnTo(redone(history.value)),
        settled: () => writes,
      },
      () => {
        isShown = false;
      },
    ];
  }, []);
  useEffect(() => leave, []);
  return bench;
}
