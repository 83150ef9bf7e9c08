import type { JSX } from 'preact';
import { DEFAULT_RULESET } from '../../rulesets/index.ts';
import { PrimerDialog } from '../parts/primer-dialog.tsx';

export function UsualRules({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return <PrimerDialog ruleset={DEFAULT_RULESET} onClose={onClose} />;
}
