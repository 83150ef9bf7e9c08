import { computed, effect, signal } from '@preact/signals';
import { settings } from '../preferences.ts';

/** What a browser may count as leave to make a noise. A gamepad's presses arrive as clicks. */
export const GESTURES = ['pointerup', 'keydown', 'click'] as const;

export const wholeVolume = computed(() => (settings.value.muted ? 0 : settings.value.volume));

/** Fetches the mixer once the player has touched the page, and the sound is on. */
export function awaitSound(): void {
  const isAllowed = signal(false);
  const isWanted = computed(() => isAllowed.value && wholeVolume.value > 0);
  const notice = (): void => {
    // Escape, for one, is a key that gives no leave.
    isAllowed.value = navigator.userActivation.hasBeenActive;
  };
  for (const gesture of GESTURES) window.addEventListener(gesture, notice, { capture: true });
  const stop = effect(() => {
    if (!isWanted.value) return;
    stop();
    import('./wiring.ts').then(
      ({ startSound }) => startSound(),
      // The game plays on in silence, which is better than stopping it.
      () => undefined,
    );
  });
}
