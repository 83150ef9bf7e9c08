import type { JSX } from 'preact';
import { type Citation, citation, TAG_MEANINGS } from '../../rulebook/index.ts';
import { openedRule } from './opened-rule.ts';

export function openRule(number: string): void {
  openedRule.value = citation(number);
}

/** Such as "Rule H7: Hitting (added)". */
export function nameOfRule({ number, title, tag }: Citation): string {
  return `Rule ${number}: ${title} (${TAG_MEANINGS[tag].name.toLowerCase()})`;
}

/** A rule's number, which opens the rule. */
export function RuleTag({ number }: { readonly number: string | null }): JSX.Element | null {
  const cited = number === null ? undefined : citation(number);
  if (!cited) return null;
  return (
    <button
      type="button"
      class="rule-tag"
      title={nameOfRule(cited)}
      onClick={() => openRule(cited.number)}
    >
      {cited.number}
    </button>
  );
}
