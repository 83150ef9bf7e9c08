import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { notify } from '../notice.ts';

export function reportUnloaded(): void {
  notify({ text: 'That part of the game did not load. Check the connection, and reload.' });
}

/** A component whose code is fetched when it is first shown, so that the title screen loads without it. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    load().then((component) => {
      loaded.value = component;
    }, reportUnloaded);
    return null;
  };
}
