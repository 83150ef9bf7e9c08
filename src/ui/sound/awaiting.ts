import { computed, effect, signal } from '@preact/signals';
import { GESTURES, wholeVolume } from './gesture.ts';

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
