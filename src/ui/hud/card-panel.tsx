import type { JSX } from 'preact';
import type { Ruleset } from '../../battle/ruleset.ts';
import { findSoldier } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import type { Orders } from '../battle/orders.ts';
import { planOf, soldiersAt } from '../battle/preview.ts';
import { SoldierCard } from './soldier-card.tsx';

interface Props {
  readonly view: View;
  readonly ruleset: Ruleset;
  readonly pointed: Orders['pointed'];
  readonly preview?: Orders['preview'];
}

/** The soldier under the pointer or, failing that, the one whose turn it is. */
export function CardPanel({ view, ruleset, pointed, preview }: Props): JSX.Element | null {
  const soldier =
    (pointed.value && soldiersAt(view, pointed.value)[0]) ?? findSoldier(view, view.turn?.soldier);
  const plan = planOf(preview?.value ?? null);
  if (!soldier) return null;
  return (
    <section class="panel card-panel" aria-label="Soldier">
      <SoldierCard view={view} ruleset={ruleset} soldier={soldier} turnAfter={plan?.turn} />
    </section>
  );
}
