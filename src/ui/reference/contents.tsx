import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Entry } from '../../reference/index.ts';

export interface Section {
  readonly title: string;
  readonly entries: readonly Entry[];
}

interface Props {
  readonly sections: readonly Section[];
  readonly current: Entry | undefined;
  readonly linkTo: (number: string) => string;
}

function Fold(props: {
  readonly title: string;
  readonly count: number;
  readonly isOpen?: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <details open={props.isOpen}>
      <summary>
        {props.title} <span class="dim small">{props.count}</span>
      </summary>
      <ul>{props.children}</ul>
    </details>
  );
}

/** A link to each rule that is shown, and to each of their tables. */
export function Contents({ sections, current, linkTo }: Props): JSX.Element {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  const line = (number: string, title: string, isCurrent = false): JSX.Element => (
    <li key={number + title}>
      <a href={linkTo(number)} aria-current={isCurrent}>
        <span class="dim">{number}</span> {title}
      </a>
    </li>
  );
  const tables = sections.flatMap(({ entries }) => entries.flatMap((entry) => entry.tables));
  return (
    <nav ref={list} class="contents" aria-label="Contents">
      {sections.map(({ title, entries }) => (
        <Fold
          key={title}
          title={title}
          count={entries.length}
          isOpen={sections.length === 1 || entries.some((entry) => entry === current)}
        >
          {entries.map((entry) => line(entry.number, entry.title, entry === current))}
        </Fold>
      ))}
      {tables.length > 0 && (
        <Fold title="Tables" count={tables.length}>
          {tables.map(({ rule, title }) => line(rule, title))}
        </Fold>
      )}
    </nav>
  );
}
