import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { takeIn } from './intake.ts';

/** A picker for any file that the game reads. A Tiled map is picked together with its tilesets. */
export function OpenButton({
  children = 'Open a file',
  class: name = 'button',
}: {
  readonly children?: ComponentChildren;
  readonly class?: string;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={name}
        title="A saved battle, a campaign, a squad, a scenario, or a Tiled map with its tilesets. They can also be dropped on the window."
        onClick={() => picker.current?.click()}
      >
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void takeIn([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}
