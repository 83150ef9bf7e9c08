import { effect } from '@preact/signals';
import { settings } from '../preferences.ts';
import { reducedMotion } from './motion.ts';

/** Tells the stylesheets the player's text size and motion, now and whenever they change. */
export function followAppearance(root: HTMLElement): void {
  effect(() => {
    root.style.setProperty('--text-scale', String(settings.value.textScale));
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
}
