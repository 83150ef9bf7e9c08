import type { JSX } from 'preact';
import type { Outcome } from '../../battle/prospect.ts';
import { withPercents } from '../../dice/percent.ts';

/** A segment narrower than this has no room for its number, which the legend still gives. */
const WIDE_ENOUGH = 0.07;

type Segment = Pick<Outcome, 'id' | 'label' | 'tone' | 'chance'> & Partial<Pick<Outcome, 'harm'>>;

export function OddsBar({ outcomes }: { readonly outcomes: readonly Segment[] }): JSX.Element {
  const segments = withPercents(outcomes, ({ harm = 0 }) => harm > 0);
  return (
    <div class="odds">
      <div class="odds-bar" aria-hidden="true">
        {segments.map(({ id, tone, chance, shown }) => (
          <span key={id} data-tone={tone} style={{ flexGrow: chance }}>
            {chance >= WIDE_ENOUGH && shown}
          </span>
        ))}
      </div>
      <ul class="legend" aria-label="Odds">
        {segments.map(({ id, tone, label, shown }) => (
          <li key={id} data-tone={tone}>
            {label} {shown}%
          </li>
        ))}
      </ul>
    </div>
  );
}
