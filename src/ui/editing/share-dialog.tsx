import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { copyText, linkFor } from '../files/clipboard.ts';
import { Dialog } from '../parts/dialog.tsx';

interface Props {
  readonly hash: string;
  /** What the link holds. */
  readonly contents: string;
  readonly onClose: () => void;
}

export function ShareDialog({ hash, contents, onClose }: Props): JSX.Element {
  const link = linkFor(hash);
  const outcome = useSignal('Copying…');
  useLayoutEffect(() => {
    void copyText(link)
      .then(
        () => 'The link is on your clipboard.',
        () => 'The browser refused the clipboard. Copy the link from here.',
      )
      .then((text) => {
        outcome.value = text;
      });
  }, [link]);
  return (
    <Dialog title="Share a link" onClose={onClose}>
      <p role="status">{outcome}</p>
      <label class="field">
        <span class="eyebrow">Link</span>
        <textarea
          readOnly
          autofocus
          rows={6}
          class="editor-link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <p class="dim small">
        Its {link.length} characters hold {contents}. Nothing is uploaded.
      </p>
    </Dialog>
  );
}
