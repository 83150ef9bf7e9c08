import type { JSX } from 'preact';
import type { Finding } from '../../squad/faults.ts';
import { Badge } from '../parts/marks.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';
import './remarks.css';

type Said = readonly Finding[];

/** What is illegal, then what is only unwise. */
export function Remarks({
  faults = [],
  traps = [],
}: {
  readonly faults?: Said;
  readonly traps?: Said;
}): JSX.Element | null {
  const remarks = [
    ...faults.map((each) => ({ ...each, kind: 'Illegal', tone: 'severe' as const })),
    ...traps.map((each) => ({ ...each, kind: 'Trap', tone: 'suppression' as const })),
  ];
  if (remarks.length === 0) return null;
  return (
    <ul class="remarks" aria-label="Warnings">
      {remarks.map(({ kind, tone, text, rule }, place) => (
        <li key={place}>
          <Badge text={kind} tone={tone} />
          <span>
            {text} <RuleTag number={rule} />
          </span>
        </li>
      ))}
    </ul>
  );
}
