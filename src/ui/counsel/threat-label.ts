import { percent } from '../../dice/percent.ts';
import { same } from '../../grid/square.ts';
import { planOf } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import type { Label } from '../hud/label-layer.tsx';

/** The threat to the square where the move under the pointer would end, written on the board. */
export function threatLabels({ orders, threats }: Pick<Session, 'orders' | 'threats'>): Label[] {
  const to = planOf(orders.preview.value)?.route?.to;
  const threat = to && threats.value?.answer?.find(({ at }) => same(at, to));
  if (!threat || threat.harm === 0) return [];
  return [{ at: to, text: `Threat ${percent(threat.harm)}%`, kind: 'risk' }];
}
