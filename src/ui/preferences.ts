import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { DEFAULT_SETTINGS, readSettings, type Settings, writeSettings } from './settings.ts';

const STORAGE_KEY = 'third-law.settings';

function load(): Settings {
  try {
    return readSettings(localStorage.getItem(STORAGE_KEY) ?? '{}');
  } catch {
    // Storage is blocked, or holds something else.
    return DEFAULT_SETTINGS;
  }
}

const stored = signal(load());

/** What a link asked for. It holds for this visit, and is never stored. */
export const overrides = signal<Partial<Settings>>({});

export const settings: ReadonlySignal<Settings> = computed(() => ({
  ...stored.value,
  ...overrides.value,
}));

export function changeSettings(change: Partial<Settings>): void {
  stored.value = { ...stored.value, ...change };
  overrides.value = { ...overrides.value, ...change };
  try {
    localStorage.setItem(STORAGE_KEY, writeSettings(stored.value));
  } catch {
    // Where storage is blocked, the change still holds for this visit.
  }
}
