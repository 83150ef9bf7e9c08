import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closePage } from '../arrival.ts';
import { screen, showMenu } from '../navigation.ts';
import { later } from '../parts/later.tsx';
import { Press } from '../parts/press.tsx';
import { type Fault, fault, waive } from './fault.ts';

const Rescue = later(async () => (await import('./rescue.tsx')).Rescue);

const ADVICE = {
  passing: 'The game met an error that it did not expect. You may be able to carry on.',
  halting: 'The game met an error that it did not expect, and this screen cannot go on.',
  unloaded: 'Check the connection. Trying again reloads the page, and keeps your saves.',
} as const;

function toTitle(): void {
  fault.value = null;
  showMenu({ name: 'title' });
}

function OpenFault({ shown }: { readonly shown: Fault }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isUnreachable = useSignal(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const isUnloaded = shown.kind === 'unloaded';

  function close(): void {
    if (isUnloaded) closePage();
    const isBlank = screen.peek().name === 'loading' || !document.querySelector('main');
    if (shown.kind === 'halting' || isBlank) toTitle();
    else waive(shown);
  }

  /** A browser remembers a module that failed until the page is reloaded, if there is one to load. */
  function reload(): void {
    fetch('./', { cache: 'no-store' }).then(
      () => location.reload(),
      () => {
        isUnreachable.value = true;
      },
    );
  }

  return (
    <dialog
      ref={dialog}
      class="panel dialog"
      role="alertdialog"
      aria-labelledby="fault-title"
      aria-describedby="fault-advice"
      onClose={close}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {/* It takes the focus, so that a key meant for the battle presses no button. */}
      <h2 id="fault-title" tabIndex={-1} autofocus style="outline: none">
        {isUnloaded ? 'Part of the game did not load' : 'Something went wrong'}
      </h2>
      <p id="fault-advice">{ADVICE[shown.kind]}</p>
      {!isUnloaded && <Rescue shown={shown} />}
      {isUnreachable.value && (
        <p class="problem" role="alert">
          The game’s server still cannot be reached.
        </p>
      )}
      <div class={isUnloaded ? 'row' : 'row ruled'}>
        {isUnloaded && <Press name="Try again" look="primary" act={reload} />}
        {shown.kind !== 'halting' && <Press name="Carry on" act={close} />}
        <Press name="Title screen" act={toTitle} />
        {!isUnloaded && <Press name="Reload" act={reload} />}
      </div>
    </dialog>
  );
}

/** The one dialog for every unexpected error. It does nothing until it is asked, so it cannot loop. */
export function FaultDialog(): JSX.Element | null {
  return fault.value && <OpenFault shown={fault.value} />;
}
