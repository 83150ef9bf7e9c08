import { signal } from '@preact/signals';
import { screen } from '../navigation.ts';

/** An error that nothing expected. */
export interface Fault {
  /** After `passing` the screen may go on, after `halting` it cannot, and `unloaded` is missing code. */
  readonly kind: 'passing' | 'halting' | 'unloaded';
  readonly error: Error;
  /** It has been shown before, so going back to the autosave may only bring it again. */
  readonly isRepeat: boolean;
}

export const fault = signal<Fault | null>(null);

const kinds = new Map<unknown, Fault['kind']>();
const shown = new Set<string>();
const waived = new Set<string>();

function raise(thrown: unknown): void {
  const kind = kinds.get(thrown) ?? 'passing';
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (error.stack?.includes('-extension://')) return;
  const open = fault.peek();
  // The first error is likeliest to be the cause of the rest.
  if (open) {
    if (kind === 'halting' && open.kind === 'passing') fault.value = { ...open, kind };
  } else if (kind !== 'passing' || !waived.has(error.message)) {
    fault.value = { kind, error, isRepeat: shown.has(error.message) };
    shown.add(error.message);
  }
}

/** Reports an error that the screen cannot go on from. */
export function halt(error: unknown): void {
  if (!kinds.has(error)) kinds.set(error, 'halting');
  reportError(error);
}

/** Goes on in spite of the fault, and is not told of the same one again. */
export function waive({ error }: Fault): void {
  waived.add(error.message);
  fault.value = null;
}

export function watchFaults(): void {
  // One with no error is the browser's own remark, or comes from a script that is not the game's.
  addEventListener('error', ({ error }) => error && raise(error));
  addEventListener('unhandledrejection', ({ reason }) => raise(reason));
  addEventListener('vite:preloadError', ({ payload }) => kinds.set(payload, 'unloaded'));
  screen.subscribe(() => {
    if (fault.peek()?.kind !== 'passing') fault.value = null;
  });
}
