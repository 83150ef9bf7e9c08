import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LabPage } from '../lab/page.tsx';
import { closePage, screen } from '../navigation.ts';
import { ReferencePage } from '../reference/page.tsx';
import { LAB_ROUTE, placeIn, RULES_ROUTE } from '../routes.ts';
import './pages.css';

/** The lab or the reference, over the whole screen. */
export function PageFrame({ hash }: { readonly hash: string }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const inLab = placeIn(LAB_ROUTE, hash);
  const inRules = placeIn(RULES_ROUTE, hash);
  return (
    <dialog ref={dialog} class="page" aria-label={inLab ? 'Lab' : 'Reference'} onClose={closePage}>
      <header class="page-bar">
        <button type="button" class="button small" onClick={closePage}>
          {screen.value.name === 'title' ? 'Title screen' : 'Back to the game'}
        </button>
        <nav aria-label="Pages">
          <a href={LAB_ROUTE} aria-current={inLab ? 'page' : undefined}>
            Lab
          </a>
          <a href={RULES_ROUTE} aria-current={inRules ? 'page' : undefined}>
            Reference
          </a>
        </nav>
      </header>
      {inLab && <LabPage place={inLab} />}
      {inRules && <ReferencePage place={inRules} />}
    </dialog>
  );
}
