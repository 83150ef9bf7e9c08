import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { TAGS } from '../../rulebook/index.ts';
import { referenceLink } from '../reference/address.ts';
import { RuleParts, TagLegend } from '../reference/rule-text.tsx';
import { Dialog } from './dialog.tsx';
import { later } from './later.tsx';
import { openedRule } from './opened-rule.ts';

const LabLinks = later(async () => (await import('../reference/lab-links.tsx')).LabLinks);

function closeRule(): void {
  openedRule.value = undefined;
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
      <RuleParts cited={cited} />
      <TagLegend tags={TAGS.filter((tag) => cited.parts.some((part) => part.tag === tag))} />
      <a class="button primary rule-link" href={referenceLink({ number })}>
        Open in the reference
      </a>
      <LabLinks number={number} />
    </Dialog>
  );
}
