import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Citation, citation, TAG_MEANINGS, TAGS } from '../../rulebook/index.ts';
import { referenceLink } from '../reference/address.ts';
import { RuleParts, TagLegend } from '../reference/rule-text.tsx';
import { Dialog } from './dialog.tsx';
import { later } from './later.tsx';
import { openedRule } from './opened-rule.ts';

const LabLinks = later(async () => (await import('../reference/lab-links.tsx')).LabLinks);

export function openRule(number: string): void {
  openedRule.value = citation(number);
}

function closeRule(): void {
  openedRule.value = undefined;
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

export function RuleText({ cited }: { readonly cited: Citation }): JSX.Element {
  return (
    <>
      <RuleParts cited={cited} />
      <TagLegend tags={TAGS.filter((tag) => cited.parts.some((part) => part.tag === tag))} />
    </>
  );
}

export function RuleDialog(): JSX.Element | null {
  // Following any of its links changes the address.
  useEffect(() => {
    addEventListener('popstate', closeRule);
    return () => removeEventListener('popstate', closeRule);
  }, []);
  const cited = openedRule.value;
  if (!cited) return null;
  const { number, title } = cited;
  return (
    <Dialog title={`${number} · ${title}`} onClose={closeRule}>
      <RuleText cited={cited} />
      <a class="button primary rule-link" href={referenceLink({ number })}>
        Open in the reference
      </a>
      <LabLinks number={number} />
    </Dialog>
  );
}
