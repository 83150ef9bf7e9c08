import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Scenario } from '../../../scenario/schema.ts';
import { packScenario } from '../../../scenario/share.ts';
import { SHARED_ROUTE } from '../../link.ts';
import { Dialog } from '../../parts/dialog.tsx';

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}

export function ShareDialog({
  scenario,
  onClose,
}: {
  readonly scenario: Scenario;
  readonly onClose: () => void;
}): JSX.Element {
  const link = useMemo(
    () => `${location.origin}${location.pathname}${SHARED_ROUTE}${packScenario(scenario)}`,
    [scenario],
  );
  const outcome = useSignal('Copying…');
  useLayoutEffect(() => {
    void copy(link)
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
        Its {link.length} characters hold the whole scenario as it is now. Nothing is uploaded.
      </p>
    </Dialog>
  );
}
