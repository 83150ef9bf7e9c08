import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closePage } from '../arrival.ts';
import { LabPage } from '../lab/page.tsx';
import { screen } from '../navigation.ts';
import { ReferencePage } from '../reference/page.tsx';
import { LAB_ROUTE, placeIn, RULES_ROUTE } from '../routes.ts';
import './pages.css';

/** The lab or the reference, over the whole screen. */
export function PageFrame({ hash }: { readonly hash: string }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The first control would otherwise have it, and that one closes the page.
    dialog.current?.focus();
  }, []);
  const inLab = placeIn(LAB_ROUTE, hash);
  const inRules = placeIn(RULES_ROUTE, hash);
  // Each tab leads back to where its page was left, or from there to the page's front.
  const left = useRef({ lab: LAB_ROUTE, rules: RULES_ROUTE }).current;
  left[inLab ? 'lab' : 'rules'] = hash;
  return (
    <dialog
      ref={dialog}
      class="page"
      tabIndex={-1}
      aria-label={inLab ? 'Lab' : 'Reference'}
      onClose={closePage}
    >
      <header class="page-bar">
        <button type="button" class="button small" onClick={closePage}>
          {screen.value.name === 'title' ? 'Title screen' : 'Back to the game'}
        </button>
        <nav aria-label="Pages">
          <a href={inLab ? LAB_ROUTE : left.lab} aria-current={inLab ? 'page' : undefined}>
            Lab
          </a>
          <a href={inRules ? RULES_ROUTE : left.rules} aria-current={inRules ? 'page' : undefined}>
            Reference
          </a>
        </nav>
      </header>
      {inLab && <LabPage place={inLab} />}
      {inRules && <ReferencePage place={inRules} />}
    </dialog>
  );
}
