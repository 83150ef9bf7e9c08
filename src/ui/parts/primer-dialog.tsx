import type { JSX } from 'preact';
import type { Ruleset } from '../../battle/ruleset.ts';
import { referenceLink } from '../reference/address.ts';
import { Dialog } from './dialog.tsx';
import { Primer } from './primer.tsx';

/** How to play, and the way to every rule. */
export function PrimerDialog({
  ruleset,
  onClose,
}: {
  readonly ruleset: Ruleset;
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Rules" wide onClose={onClose}>
      <Primer ruleset={ruleset} />
      <footer class="row ruled">
        <a
          class="button primary rule-link"
          href={referenceLink({ ruleset: ruleset.id })}
          onClick={onClose}
        >
          {ruleset.name} in the reference
        </a>
        <a class="button rule-link" href={referenceLink({})} onClick={onClose}>
          Every rule and table
        </a>
      </footer>
    </Dialog>
  );
}
