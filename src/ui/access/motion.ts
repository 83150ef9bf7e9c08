import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { settings } from '../preferences.ts';

const query = matchMedia('(prefers-reduced-motion: reduce)');
const systemAsks = signal(query.matches);
query.addEventListener('change', () => {
  systemAsks.value = query.matches;
});

/** The player's choice, or else the system's. Stylesheets get it as `data-motion` on the root. */
export const reducedMotion: ReadonlySignal<boolean> = computed(() => {
  const { motion } = settings.value;
  return motion === 'system' ? systemAsks.value : motion === 'reduced';
});
