import { effect } from '@preact/signals';

/** Runs now, and again whenever a signal that it read changes, until `ended`. */
export function effectUntil(ended: AbortSignal, run: () => void): void {
  const dispose = effect(run);
  ended.addEventListener('abort', () => dispose());
}
