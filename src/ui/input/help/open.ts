import { signal } from '@preact/signals';

/** It cannot be rebound, so that the list of keys can always be found. */
export const HELP_KEY = 'F1';

export const showsHelp = signal(false);

export function openHelp(): void {
  showsHelp.value = true;
}

export function closeHelp(): void {
  showsHelp.value = false;
}
