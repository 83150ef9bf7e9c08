import type { JSX } from 'preact';
import type { Situation } from '../../battle/action.ts';
import { shortcut } from '../input/shortcut.ts';
import type { Hint } from './hint.ts';
import { OptionList } from './option-list.tsx';

export function HintPanel({
  hint,
  situation: { soldier },
}: {
  readonly hint: Hint;
  readonly situation: Situation;
}): JSX.Element {
  const reply = hint.reply.value;
  return (
    <section class="panel counsel hint" aria-label="Hint" aria-busy={!reply}>
      <header>
        <p class="eyebrow">Hint · from what you know</p>
        <h2>What Hard would do with {soldier.character.name}</h2>
      </header>
      {!reply && <p class="dim">Thinking…</p>}
      {reply?.problem && <p class="problem">{reply.problem}</p>}
      {reply?.answer && (
        <OptionList
          explanation={reply.answer}
          side={soldier.side}
          badge="Best"
          spotlight={hint.spotlight}
          onPick={(option) => {
            hint.spotlight.picked.value = option;
          }}
        />
      )}
      <footer class="row confirm">
        <button
          type="button"
          class="button small"
          aria-keyshortcuts={shortcut('back')}
          onClick={hint.close}
        >
          Close
        </button>
        <button
          type="button"
          class="button small primary"
          aria-keyshortcuts={shortcut('confirm')}
          disabled={!hint.shown.value}
          onClick={hint.follow}
        >
          Do it
        </button>
      </footer>
    </section>
  );
}
