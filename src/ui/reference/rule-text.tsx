import { type ComponentChildren, createContext, Fragment, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { splitByWords } from '../../reference/words.ts';
import { RULE_NUMBER } from '../../rulebook/citation.ts';
import { type Citation, citation, TAG_MEANINGS, type Tag } from '../../rulebook/index.ts';
import { referenceLink } from './address.ts';
import './rule-text.css';

/** The words of the search, which are marked wherever they are shown, and the filter that links keep. */
export const Sought = createContext({ words: [] as readonly RegExp[], ruleset: '' });

export function Marked({ text }: { readonly text: string }): JSX.Element {
  const pieces = splitByWords(text, useContext(Sought).words);
  return (
    <>{pieces.map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece))}</>
  );
}

/** Text in which each rule's number leads to that rule. */
export function Linked({ text }: { readonly text: string }): JSX.Element {
  const { ruleset } = useContext(Sought);
  const shown = (piece: string, place: number): ComponentChildren =>
    place % 2 ? (
      <a
        key={place}
        href={referenceLink({ number: piece, ruleset })}
        title={citation(piece)?.title}
      >
        <Marked text={piece} />
      </a>
    ) : (
      <Marked key={place} text={piece} />
    );
  return <>{text.split(RULE_NUMBER).map(shown)}</>;
}

export function TagBadge({ tag }: { readonly tag: Tag }): JSX.Element {
  const { name, meaning } = TAG_MEANINGS[tag];
  return (
    <span class="source-tag" data-source={tag} title={meaning}>
      {name}
    </span>
  );
}

/** A rule's text, each part beside its tag. */
export function RuleParts({ cited }: { readonly cited: Citation }): JSX.Element {
  return (
    <div class="rule-parts">
      {cited.parts.map(({ tag, text }) => (
        <Fragment key={text}>
          <TagBadge tag={tag} />
          <p>
            <Linked text={text} />
          </p>
        </Fragment>
      ))}
    </div>
  );
}

export function TagLegend({ tags }: { readonly tags: readonly Tag[] }): JSX.Element {
  return (
    <ul class="tag-legend dim small">
      {tags.map((tag) => (
        <li key={tag}>
          <b data-source={tag}>{TAG_MEANINGS[tag].name}.</b> {TAG_MEANINGS[tag].meaning}
        </li>
      ))}
    </ul>
  );
}
