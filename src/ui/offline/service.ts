import { signal } from '@preact/signals';

/** Milliseconds after the page has loaded, so that fetching everything never slows the menu. */
const HEAD_START = 3000;

/** The lock that every open tab of this copy of the game shares. */
export const TABS = new URL('./', location.href).href;

/** The service worker's, once it holds the whole game. */
export const registration = signal<ServiceWorkerRegistration | null>(null);

/** The browser's offer to install the game, which can be taken once. */
export const invitation = signal<(Event & { prompt?(): Promise<unknown> }) | null>(null);

async function register(): Promise<void> {
  await navigator.serviceWorker.register('./sw.js');
  registration.value = await navigator.serviceWorker.ready;
}

/** Keeps the game for playing offline. Browsers allow that only over HTTPS and on localhost. */
export function keepOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner could cover a battle.
    event.preventDefault();
    invitation.value = event;
  });
  addEventListener('appinstalled', () => {
    invitation.value = null;
  });
  // A browser that blocks storage refuses both of these, and the game plays on from the network.
  const doWithout = (): void => {};
  navigator.locks.request(TABS, { mode: 'shared' }, () => new Promise(doWithout)).catch(doWithout);
  addEventListener('load', () => setTimeout(() => register().catch(doWithout), HEAD_START));
}
