import type { JSX } from 'preact';
import { percent } from '../../dice/percent.ts';
import { same } from '../../grid/square.ts';
import { planOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';

/** The threat to the square where the move under the pointer would end, written on the board. */
export function ThreatLabel({
  orders,
  threats,
}: Pick<Session, 'orders' | 'threats'>): JSX.Element | null {
  const to = planOf(orders.preview.value)?.route?.to;
  const threat = to && threats.value?.answer?.find(({ at }) => same(at, to));
  if (!threat || threat.harm === 0) return null;
  return (
    <span class="board-label risk" style={{ '--x': to.x, '--y': to.y }}>
      Threat {percent(threat.harm)}%
    </span>
  );
}
