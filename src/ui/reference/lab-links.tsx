import type { JSX } from 'preact';
import { PUBLIC_RULES } from '../../lab/index.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { labLink } from '../lab/link.ts';

/** The lab's pages that run a rule. One that rolls no dice has none. */
export function LabLinks({ number }: { readonly number: string }): JSX.Element | null {
  const pages = PUBLIC_RULES.filter(({ cites }) => cites.includes(number));
  if (pages.length === 0) return null;
  return (
    <p class="row">
      <span class="eyebrow">In the lab</span>
      {pages.map(({ id, title }) => (
        <a key={id} class="button small rule-link" href={labLink(id)}>
          {title} <span class="dim">{findRuleset(id.split('.')[0] ?? '')?.name}</span>
        </a>
      ))}
    </p>
  );
}
