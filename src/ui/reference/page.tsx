import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { ENTRIES, type Entry, TABLES } from '../../reference/index.ts';
import { TAGS } from '../../rulebook/index.ts';
import { turnPage } from '../pages/open-page.ts';
import type { Place } from '../routes.ts';
import { type Address, referenceLink } from './address.ts';
import { Article } from './article.tsx';
import { Contents } from './contents.tsx';
import { Filters } from './filters.tsx';
import { Sought, TagLegend } from './rule-text.tsx';
import { showingAt } from './showing.ts';
import './reference.css';

function countOf({ length }: readonly Entry[]): string {
  if (length === ENTRIES.length) return `${length} rules and ${TABLES.length} tables`;
  return length === 0 ? 'No rule matches.' : `${length} of ${ENTRIES.length} rules`;
}

/** Every rule and table, to search and to link to. */
export function ReferencePage({ place }: { readonly place: Place }): JSX.Element {
  const showing = useMemo(() => showingAt(place), [place.id, place.query.toString()]);
  const { address, problems, words, current, found, sections } = showing;
  const text = useRef<HTMLDivElement>(null);
  const showsContents = useSignal(false);
  const linkTo = (number: string): string => referenceLink({ ...address, number });
  const change = (next: Partial<Address>): void =>
    turnPage(referenceLink({ ...address, number: '', ...next }));

  function showCurrent(): void {
    const article = text.current?.querySelector<HTMLElement>('article[aria-current="true"]');
    if (article) article.scrollIntoView();
    else text.current?.scrollTo(0, 0);
    article?.focus({ preventScroll: true });
  }

  // The page's frame is not yet open, and so has no layout, when this is first mounted.
  useEffect(showCurrent, [showing]);

  function onFollow({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    const link = target instanceof Element ? target.closest('a') : null;
    if (!link || ctrlKey || metaKey || shiftKey) return;
    showsContents.value = false;
    const from = link.closest('article')?.dataset.rule;
    // So that Back returns to the rule that the link was in.
    if (from && link.hash !== linkTo(from)) history.replaceState(history.state, '', linkTo(from));
    if (link.hash === referenceLink(address)) showCurrent();
  }

  return (
    <main class="reference" data-contents={showsContents.value} onClickCapture={onFollow}>
      <search class="reference-bar">
        <Filters address={address} onChange={change} />
        <button
          type="button"
          class="button"
          aria-expanded={showsContents.value}
          onClick={() => {
            showsContents.value = !showsContents.value;
          }}
        >
          Contents
        </button>
      </search>
      <Contents sections={sections} current={current} linkTo={linkTo} />
      <div class="reference-text" ref={text}>
        {problems.map((problem) => (
          <p key={problem} class="problem" role="alert">
            {problem}
          </p>
        ))}
        <p class="row">
          <b role="status">{countOf(found)}</b>
          {found.length < ENTRIES.length && <a href={referenceLink({})}>Show every rule</a>}
        </p>
        <TagLegend tags={TAGS} />
        <Sought.Provider value={{ words, ruleset: address.ruleset }}>
          {sections.map(({ title, entries }) => (
            <section key={title}>
              <h2>{title}</h2>
              {entries.map((entry) => (
                <Article
                  key={entry.number}
                  entry={entry}
                  href={linkTo(entry.number)}
                  isCurrent={entry === current}
                />
              ))}
            </section>
          ))}
        </Sought.Provider>
      </div>
    </main>
  );
}
