import type { JSX } from 'preact';
import type { Outcome } from '../../battle/prospect.ts';
import { percent } from '../../dice/percent.ts';

/** A segment narrower than this has no room for its number, which the legend still gives. */
const WIDE_ENOUGH = 0.07;

export function OddsBar({
  outcomes,
}: {
  readonly outcomes: readonly Pick<Outcome, 'id' | 'label' | 'tone' | 'chance'>[];
}): JSX.Element {
  return (
    <div class="odds">
      <div class="odds-bar" aria-hidden="true">
        {outcomes.map(({ id, tone, chance }) => (
          <span key={id} data-tone={tone} style={{ flexGrow: chance }}>
            {chance >= WIDE_ENOUGH && percent(chance)}
          </span>
        ))}
      </div>
      <ul class="legend" aria-label="Odds">
        {outcomes.map(({ id, tone, label, chance }) => (
          <li key={id} data-tone={tone}>
            {label} {percent(chance)}%
          </li>
        ))}
      </ul>
    </div>
  );
}
