import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MessageStack } from '../editing/messages.tsx';
import { exportJson } from './files/exports.ts';
import { draft, isKept, message } from './state.ts';

const READING_TIME = 6000;

/** What has just happened, and a standing warning while the draft cannot be kept. */
export function Messages(): JSX.Element {
  const shown = message.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      message.value = null;
    }, READING_TIME);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <MessageStack message={shown}>
      {!isKept.value && (
        <p class="panel row" data-tone="suppression">
          This browser’s storage is full or blocked, so the draft will not outlast this page.
          <button type="button" class="button small" onClick={() => exportJson(draft.value)}>
            Export it
          </button>
        </p>
      )}
    </MessageStack>
  );
}
