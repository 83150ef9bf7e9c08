import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Citation, citation, TAG_MEANINGS } from '../../rulebook/index.ts';
import { Dialog } from './dialog.tsx';

const opened = signal<Citation | null>(null);

/** A rule's number, which opens the rule. */
export function RuleTag({ number }: { readonly number: string | null }): JSX.Element | null {
  const cited = number === null ? undefined : citation(number);
  if (!cited) return null;
  const open = (): void => {
    opened.value = cited;
  };
  return (
    <button
      type="button"
      class="rule-tag"
      title={`Rule ${cited.number}: ${cited.title}`}
      onClick={open}
    >
      {cited.number}
    </button>
  );
}

export function RuleText({ cited }: { readonly cited: Citation }): JSX.Element {
  const { name, meaning } = TAG_MEANINGS[cited.tag];
  return (
    <>
      <p>{cited.text}</p>
      <p class="dim small">
        <b>{name}.</b> {meaning}
      </p>
    </>
  );
}

export function RuleDialog(): JSX.Element | null {
  const cited = opened.value;
  const close = (): void => {
    opened.value = null;
  };
  return (
    cited && (
      <Dialog title={`${cited.number} · ${cited.title}`} onClose={close}>
        <RuleText cited={cited} />
      </Dialog>
    )
  );
}
