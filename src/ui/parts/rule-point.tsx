import type { ComponentChildren, JSX } from 'preact';
import { RuleTag } from './rule-tag.tsx';

interface Props {
  readonly title: string;
  readonly rule: string;
  readonly children: ComponentChildren;
}

/** A bold point with its rule's tag, over a line that explains it. */
export function RulePoint({ title, rule, children }: Props): JSX.Element {
  return (
    <p>
      <b>{title}</b> <RuleTag number={rule} />
      <br />
      {children}
    </p>
  );
}
