import { ENTRIES, type Entry } from '../../reference/index.ts';
import { search } from '../../reference/search.ts';
import { wordsOf } from '../../reference/words.ts';
import { CHAPTERS, TAGS } from '../../rulebook/index.ts';
import type { Place } from '../routes.ts';
import type { Address } from './address.ts';
import type { Section } from './contents.tsx';
import { FILTERS, spellingOf } from './filters.tsx';

/** What an address comes to. */
interface Showing {
  /** Without whatever it got wrong. */
  readonly address: Address;
  readonly problems: readonly string[];
  readonly words: readonly RegExp[];
  readonly current: Entry | undefined;
  readonly found: readonly Entry[];
  readonly sections: readonly Section[];
}

const LONGEST_QUOTED = 30;

function unknownNumber(typed: string): string {
  const { citations = [] } =
    CHAPTERS.find((each) => each.citations[0]?.number[0] === typed[0]?.toUpperCase()) ?? {};
  const run = citations[0]
    ? ` Those run from ${citations[0].number} to ${citations.at(-1)?.number}.`
    : '';
  return `There is no rule “${typed.slice(0, LONGEST_QUOTED)}”.${/^.\d+$/.test(typed) ? run : ''}`;
}

function sectionsOf(found: readonly Entry[], isSearch: boolean, current?: Entry): Section[] {
  const listed = isSearch
    ? [{ title: 'Best matches first', entries: found }]
    : CHAPTERS.map(({ title }) => ({
        title,
        entries: found.filter(({ chapter }) => chapter === title),
      }));
  const outside = current && !found.includes(current) ? [current] : [];
  return [{ title: 'Outside these filters', entries: outside }, ...listed].filter(
    ({ entries }) => entries.length > 0,
  );
}

export function showingAt({ id, query }: Place): Showing {
  const current = ENTRIES.find(({ number }) => number === id.toUpperCase());
  const problems = id && !current ? [unknownNumber(id)] : [];
  const filter = (key: keyof typeof FILTERS): string => {
    const typed = query.get(key)?.toLowerCase() ?? '';
    if (Object.hasOwn(FILTERS[key].values, typed)) return typed;
    problems.push(`There is no ${key} “${typed.slice(0, LONGEST_QUOTED)}”, so all are shown.`);
    return '';
  };
  const address = {
    number: current?.number ?? '',
    q: query.get('q') ?? '',
    ruleset: filter('ruleset'),
    tag: filter('tag'),
  };
  const words = wordsOf(address.q);
  const found = search({
    words,
    ruleset: address.ruleset || null,
    tag: TAGS.find((tag) => spellingOf(tag) === address.tag) ?? null,
  });
  const sections = sectionsOf(found, words.length > 0, current);
  return { address, problems, words, current, found, sections };
}
