import type { JSX } from 'preact';
import { spelt, unknownWord } from '../../files/words.ts';
import { COMPARISON } from '../../lab/comparison.ts';
import { findRule, PUBLIC_RULES } from '../../lab/index.ts';
import type { Place } from '../routes.ts';
import { Catalogue } from './catalogue.tsx';
import { ComparePage } from './compare-page.tsx';
import { RulePage } from './rule-page.tsx';
import './lab.css';

const IDS = [...PUBLIC_RULES.map(({ id }) => id), COMPARISON.id];

export function LabPage({ place: { id, query } }: { readonly place: Place }): JSX.Element {
  if (id === '') return <Catalogue />;
  const known = spelt(id, IDS);
  if (known === undefined) return <Catalogue problem={unknownWord('rule', id, IDS)} />;
  const rule = findRule(known);
  return rule ? <RulePage rule={rule} query={query} /> : <ComparePage query={query} />;
}
