import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { freshSeed } from '../skirmish.ts';
import { readSeed, SEED_RULE } from '../typed-seed.ts';

export function SeedField({ typed }: { readonly typed: Signal<string> }): JSX.Element {
  const isWrong = readSeed(typed.value) === null;
  const type = (text: string): void => {
    typed.value = text;
  };
  return (
    <div class="stack tight">
      <div class="row bottom">
        <label class="field">
          <span class="eyebrow">Seed</span>
          <input
            inputMode="numeric"
            value={typed}
            aria-invalid={isWrong}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        <button type="button" class="button" onClick={() => type(String(freshSeed()))}>
          New
        </button>
      </div>
      <p class={isWrong ? 'problem small' : 'dim small'}>
        {isWrong ? SEED_RULE : 'The same seed and the same orders give the same dice.'}
      </p>
    </div>
  );
}
