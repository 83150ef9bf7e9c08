import { computed } from '@preact/signals';

/** Resolves once a condition on signals holds, or the wait is `ended`. */
export async function until(holds: () => boolean, ended?: AbortSignal): Promise<void> {
  if (holds() || ended?.aborted) return;
  await new Promise<void>((resolve) => {
    const stop = computed(holds).subscribe((isMet) => isMet && finish());
    ended?.addEventListener('abort', finish);
    function finish(): void {
      stop();
      ended?.removeEventListener('abort', finish);
      resolve();
    }
  });
}
