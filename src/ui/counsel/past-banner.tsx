import type { JSX } from 'preact';
import { rosterEntry } from '../../battle/view.ts';
import { shortcut } from '../input/shortcut.ts';
import type { Thoughts } from './thoughts.ts';

/** Says that the board is not the present, and leads back. */
export function PastBanner({ thoughts }: { readonly thoughts: Thoughts }): JSX.Element | null {
  const [past, thought] = [thoughts.past.value, thoughts.thought.value];
  if (!past || !thought) return null;
  const { name } = rosterEntry(past, thought.explanation.soldier);
  return (
    <div class="panel past-banner" role="status">
      <span>
        {past.fog ? 'What the AI knew' : 'The board'} before this order to <b>{name}</b>
      </span>
      {thoughts.isHeld.value && (
        <button
          type="button"
          class="button small"
          aria-keyshortcuts={shortcut('back')}
          onClick={thoughts.release}
        >
          Back to now
        </button>
      )}
    </div>
  );
}
