import type { JSX } from 'preact';
import { PUBLIC_RULES } from '../../lab/index.ts';
import { labLink } from '../lab/link.ts';
import { rulesetOf } from '../lab/shelves.ts';

/** The lab's pages that run a rule. One that rolls no dice has none. */
export function LabLinks({ number }: { readonly number: string }): JSX.Element | null {
  const pages = PUBLIC_RULES.filter(({ cites }) => cites.includes(number));
  if (pages.length === 0) return null;
  return (
    <p class="row">
      <span class="eyebrow">In the lab</span>
      {pages.map((rule) => (
        <a key={rule.id} class="button small rule-link" href={labLink(rule.id)}>
          {rule.title} <span class="dim">{rulesetOf(rule)?.name}</span>
        </a>
      ))}
    </p>
  );
}
