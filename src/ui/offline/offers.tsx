import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { Press } from '../parts/press.tsx';
import { invitation, registration } from './service.ts';
import { takeUpdate, waiting, watchForUpdate } from './update.ts';

function install(): void {
  void invitation.value?.prompt?.();
  invitation.value = null;
}

/** The title screen's word on playing offline, with an update or installing if either is to be had. */
export function OfflineOffers(): JSX.Element {
  const isHeldUp = useSignal(false);
  useSignalEffect(() => {
    const lifetime = new AbortController();
    if (registration.value) watchForUpdate(registration.value, lifetime.signal);
    return () => lifetime.abort();
  });
  const newer = waiting.value;

  async function update(worker: ServiceWorker): Promise<void> {
    isHeldUp.value = (await takeUpdate(worker)) === 'other tabs';
  }

  function news(): string {
    if (!newer) return registration.value ? 'Ready to play offline.' : '';
    return isHeldUp.value
      ? 'The game is open in another tab or window. Close that, then update.'
      : 'A new version is ready. Your saves are kept.';
  }

  return (
    <div class="row">
      {newer && <Press name="Update" look="primary" act={() => update(newer)} />}
      {invitation.value && <Press name="Install" act={install} />}
      <p class={newer ? 'small' : 'dim small'} aria-live="polite">
        {news()}
      </p>
    </div>
  );
}
