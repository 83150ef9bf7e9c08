import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TAG_MEANINGS, TAGS, type Tag } from '../../rulebook/index.ts';
import { RULESETS } from '../../rulesets/index.ts';
import type { Address } from './address.ts';

export function spellingOf(tag: Tag): string {
  return TAG_MEANINGS[tag].name.toLowerCase();
}

/** Each filter's name, and the name of each value that its key in the address can have. */
export const FILTERS: Readonly<
  Record<'ruleset' | 'tag', { readonly name: string; readonly values: Record<string, string> }>
> = {
  ruleset: {
    name: 'In play under',
    values: {
      '': 'All rules',
      ...Object.fromEntries(RULESETS.map(({ id, name }) => [id, name])),
    },
  },
  tag: {
    name: 'Tag',
    values: {
      '': 'Any tag',
      ...Object.fromEntries(TAGS.map((tag) => [spellingOf(tag), TAG_MEANINGS[tag].name])),
    },
  },
};

interface Props {
  readonly address: Address;
  readonly onChange: (change: Partial<Address>) => void;
}

export function Filters({ address, onChange }: Props): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.target === box.current) return;
      event.preventDefault();
      box.current?.select();
    };
    // On a touch screen, focus would bring up a keyboard over the rules.
    if (!address.number && matchMedia('(pointer: fine)').matches) box.current?.focus();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <>
      <label class="field sought">
        <span class="eyebrow">Find a rule or a table</span>
        <input
          type="search"
          placeholder="recoil, carbine, H9…"
          autocapitalize="off"
          aria-keyshortcuts="/"
          ref={box}
          value={address.q}
          onInput={({ currentTarget }) => onChange({ q: currentTarget.value })}
        />
      </label>
      {(['ruleset', 'tag'] as const).map((key) => (
        <label key={key} class="field">
          <span class="eyebrow">{FILTERS[key].name}</span>
          <select
            value={address[key]}
            onChange={({ currentTarget }) => onChange({ [key]: currentTarget.value })}
          >
            {Object.entries(FILTERS[key].values).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </>
  );
}
