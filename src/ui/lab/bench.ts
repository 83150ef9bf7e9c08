import type { Distribution } from '../../lab/distribution.ts';
import type { PublicRule, Setup } from '../../lab/public-rule.ts';
import { openPage, turnPage } from '../pages/open-page.ts';
import { type Changes, type Form, keysOf, type Subject } from './form.ts';
import { labLink } from './link.ts';

/** A page's form, and the changing of it. The address is the only state. */
export interface Controls {
  readonly form: Form;
  /** The inputs that change nothing just now. */
  readonly idle: readonly string[];
  linkTo(changes: Changes): string;
  change(changes: Changes): void;
  /** For a slider on the move: browsers limit how often an address may be rewritten. */
  drag(changes: Changes): void;
}

/** What each view of a rule works from. */
export interface Bench extends Controls {
  readonly rule: PublicRule;
  readonly setup: Setup;
  readonly distribution: Distribution;
}

export function controlsOf(subject: Subject, form: Form, idle: readonly string[] = []): Controls {
  const linkTo = (changes: Changes): string => labLink(subject.id, keysOf(subject, form, changes));
  return {
    form,
    idle,
    linkTo,
    change: (changes) => turnPage(linkTo(changes)),
    drag(changes) {
      openPage.value = linkTo(changes);
    },
  };
}
