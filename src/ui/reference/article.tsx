import type { JSX } from 'preact';
import type { Entry } from '../../reference/index.ts';
import { type Share, shareOf } from '../../rulebook/scope.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { inWords } from '../../words/amounts.ts';
import { Figures } from './figures.tsx';
import { LabLinks } from './lab-links.tsx';
import { Marked, RuleParts } from './rule-text.tsx';

function playedUnder(number: string): string {
  const names = (share: Share): string[] =>
    RULESETS.filter(({ id }) => shareOf(number, id) === share).map(({ name }) => name);
  const [whole, part] = [names('whole'), names('part')];
  if (whole.length === RULESETS.length) return `All ${inWords(whole.length)} rulesets`;
  return [whole.join(', '), part.length > 0 && `in part: ${part.join(', ')}`]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  readonly entry: Entry;
  readonly href: string;
  readonly isCurrent: boolean;
}

/** One rule, with its tables and its ways into the lab. */
export function Article({ entry, href, isCurrent }: Props): JSX.Element {
  const { number, title, tables } = entry;
  return (
    <article
      class="rule"
      data-rule={number}
      aria-label={`${number} ${title}`}
      aria-current={isCurrent}
      tabIndex={-1}
    >
      <header>
        <h3>
          <a href={href}>
            <Marked text={number} />
          </a>{' '}
          <Marked text={title} />
        </h3>
        <span class="dim small">{playedUnder(number)}</span>
      </header>
      <RuleParts cited={entry} />
      {tables.length > 0 && (
        <div class="rule-tables">
          {tables.map((table) => (
            <Figures key={table.title} table={table} />
          ))}
        </div>
      )}
      <LabLinks number={number} />
    </article>
  );
}
