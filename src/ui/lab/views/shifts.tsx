import type { JSX } from 'preact';
import type { Shift } from '../../../lab/shifts.ts';
import { Die } from '../../parts/die.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';

/** The dice that change size before any is rolled. */
export function Shifts({ shifts }: { readonly shifts: readonly Shift[] }): JSX.Element | null {
  if (shifts.length === 0) return null;
  const dieOf = (sides: number): JSX.Element =>
    sides ? <Die sides={sides} /> : <span class="dim">none</span>;
  return (
    <ul class="shifts small" aria-label="Die shifts">
      {shifts.map(({ name, from, to, why, rule }) => (
        <li key={name}>
          {dieOf(from)} → {dieOf(to)}
          <p>
            <b>{name} die</b> <span class="dim">{why}</span> <RuleTag number={rule} />
          </p>
        </li>
      ))}
    </ul>
  );
}
