import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Ruleset } from '../../battle/ruleset.ts';
import { CITATIONS } from '../../rulebook/index.ts';
import { Dialog } from './dialog.tsx';
import { Primer } from './primer.tsx';
import { RuleText } from './rule-tag.tsx';

/** How to play, and then every rule. */
export function RulesDialog({
  ruleset,
  onClose,
}: {
  readonly ruleset: Ruleset;
  readonly onClose: () => void;
}): JSX.Element {
  const sought = useSignal('');
  const words = sought.value.toLowerCase().split(/\s+/);
  const found = CITATIONS.filter(({ number, title, text }) => {
    const whole = `${number} ${title} ${text}`.toLowerCase();
    return words.every((word) => whole.includes(word));
  });
  return (
    <Dialog title="Rules" wide onClose={onClose}>
      <Primer ruleset={ruleset} />
      <label class="field">
        <span class="eyebrow">Find a rule</span>
        <input
          type="search"
          placeholder="recoil, rally, H9…"
          value={sought}
          onInput={({ currentTarget }) => {
            sought.value = currentTarget.value;
          }}
        />
      </label>
      <div class="rule-list">
        {found.map((cited) => (
          <details key={cited.number} open={found.length <= 3}>
            <summary>
              <span class="dim">{cited.number}</span> {cited.title}
            </summary>
            <RuleText cited={cited} />
          </details>
        ))}
        {found.length === 0 && <p class="dim">No rule has those words.</p>}
      </div>
    </Dialog>
  );
}
