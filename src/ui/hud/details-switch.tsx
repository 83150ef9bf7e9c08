import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

/** On a small screen the preview is a low sheet. This raises it, and the style sheet does the rest. */
export function DetailsSwitch(): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <button
      type="button"
      class="button small details-switch"
      aria-expanded={isOpen.value}
      onClick={() => {
        isOpen.value = !isOpen.value;
      }}
    >
      Details
    </button>
  );
}
