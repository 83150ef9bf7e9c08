import type { JSX } from 'preact';
import { DEFAULT_RULESET } from '../../rulesets/index.ts';
import { RulesDialog } from '../parts/rules-dialog.tsx';

export function UsualRules({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return <RulesDialog ruleset={DEFAULT_RULESET} onClose={onClose} />;
}
