import type { JSX } from 'preact';
import { notice, notify } from '../notice.ts';

export function NoticeBar(): JSX.Element | null {
  if (!notice.value) return null;
  const { text, offer } = notice.value;
  return (
    <div class="panel notice" role="alert">
      <p>{text}</p>
      {offer && (
        <button type="button" class="button primary small" onClick={offer.act}>
          {offer.name}
        </button>
      )}
      <button type="button" class="button small" onClick={() => notify(null)}>
        Dismiss
      </button>
    </div>
  );
}
