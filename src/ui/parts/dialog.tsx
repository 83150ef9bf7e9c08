import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  /** What a screen reader says after the title, as it opens. */
  readonly summary?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. */
export function Dialog({ title, wide, summary, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // It is read from the top, though the focus may start at its foot.
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? 'panel dialog wide' : 'panel dialog'}
      aria-labelledby={heading}
      aria-description={summary}
      closedby="any"
      onClose={onClose}
    >
      <header class="spread">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button small" onClick={onClose}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}
