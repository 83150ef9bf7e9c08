import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';

/** A component whose code is fetched when it is first shown, so that the title screen loads without it. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    // If it fails, the fault dialog offers to try again.
    void load().then((component) => {
      loaded.value = component;
    });
    return null;
  };
}
