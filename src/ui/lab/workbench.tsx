import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../words/phrases.ts';
import { copyText, linkFor } from '../files/clipboard.ts';
import type { Controls } from './bench.ts';
import type { Subject } from './form.ts';
import { InputsPanel } from './inputs-panel.tsx';
import { labLink } from './link.ts';
import { RulePicker } from './rule-picker.tsx';

function CopyLink({ hash }: { readonly hash: string }): JSX.Element {
  const last = useSignal<{ readonly hash: string; readonly words: string } | null>(null);
  const report = (words: string) => (): void => {
    last.value = { hash, words };
  };
  return (
    <button
      type="button"
      class="button small"
      aria-live="polite"
      onClick={() =>
        copyText(linkFor(hash)).then(report('Copied'), report('Copy it from the address bar'))
      }
    >
      {last.value?.hash === hash ? last.value.words : 'Copy link'}
    </button>
  );
}

interface Props {
  readonly subject: Subject;
  readonly controls: Controls;
  /** What follows the summary, such as the rules that it cites. */
  readonly about?: ComponentChildren;
  /** The answer in brief, which a phone keeps in sight while the inputs move. */
  readonly glance?: ComponentChildren;
  /** Null while an input is wrong. */
  readonly children: ComponentChildren;
}

/** The inputs of one of the lab's pages, beside what they come to. */
export function Workbench({ subject, controls, about, glance, children }: Props): JSX.Element {
  const { view, pin, faces, seed } = controls.form.view;
  const { gist } = subject;
  const results = useRef<HTMLDivElement>(null);
  // A narrow screen puts the inputs first, which would hide the view or the dice that a link is to.
  useEffect(() => {
    const sought = view ? '.lab-tabs' : (faces ?? seed) && '.roll-panel';
    const part = sought && results.current?.querySelector(sought);
    if (part && part.getBoundingClientRect().top > innerHeight / 2) part.scrollIntoView();
  }, []);
  return (
    <main class="lab" data-rule={subject.id}>
      <div class="lab-picker">
        <RulePicker chosen={subject.id} kept={{ ...(view && { view }), ...(pin && { pin }) }} />
      </div>
      <header class="lab-heading">
        <div>
          <h1>{subject.title}</h1>
          <p class="dim small">
            {capitalised(gist)}. {about}
          </p>
        </div>
        <div class="row">
          <a class="button small" href={labLink(subject.id)}>
            Reset
          </a>
          <CopyLink hash={controls.linkTo({})} />
        </div>
      </header>
      <div class="lab-glance">{glance}</div>
      <InputsPanel subject={subject} controls={controls} />
      <div class="lab-results" ref={results}>
        {children ?? (
          <p class="panel dim">There are no odds until the input marked in red is mended.</p>
        )}
      </div>
    </main>
  );
}
