import { effect, signal } from '@preact/signals';
import { screen } from '../navigation.ts';
import { TABS } from './service.ts';

/** A newer version, wholly fetched. Until it is taken, the old one serves every tab. */
export const waiting = signal<ServiceWorker | null>(null);

/** Asks the server for a newer version, and follows its arrival until `ended`. */
export function watchForUpdate(registration: ServiceWorkerRegistration, ended: AbortSignal): void {
  function look(): void {
    waiting.value = registration.waiting;
    registration.installing?.addEventListener('statechange', look, { signal: ended });
  }
  registration.addEventListener('updatefound', look, { signal: ended });
  look();
  // Offline, there is nobody to ask.
  registration.update().catch(() => {});
}

function reloadOnTitle(): void {
  effect(() => {
    if (screen.value.name === 'title') location.reload();
  });
}

/** Taking a version drops the old one's files, so it is refused while another tab may need them. */
export async function takeUpdate(worker: ServiceWorker): Promise<'taken' | 'other tabs'> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TABS).length > 1) return 'other tabs';
  if (worker.state === 'installed') {
    worker.addEventListener('statechange', () => worker.state === 'activated' && reloadOnTitle());
    worker.postMessage({ type: 'SKIP_WAITING' });
  } else reloadOnTitle();
  return 'taken';
}
