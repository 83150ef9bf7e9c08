import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Ruleset } from '../../battle/ruleset.ts';
import { findSoldier, isFighting, isLost, type SoldierId } from '../../battle/state.ts';
import { summaryOf } from '../../battle/summary.ts';
import { rosterEntry, type View } from '../../battle/view.ts';
import { Chevrons, SideMark } from '../parts/marks.tsx';

interface Props {
  readonly view: View;
  readonly ruleset: Ruleset;
  readonly onInspect: (id: SoldierId) => void;
}

export function TurnOrder({ view, ruleset, onInspect }: Props): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () =>
      list.current
        ?.querySelector('[aria-current=true]')
        ?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    [view.active],
  );
  const now = view.active === null ? -1 : view.order.indexOf(view.active);
  if (view.order.length === 0) return null;
  return (
    <ol class="panel turn-order" aria-label="Turn order" ref={list}>
      {view.order.map((id, place) => {
        const entry = rosterEntry(view, id);
        const seen = findSoldier(view, id);
        const state =
          isLost(entry) || entry.status === 'escaped' ? 'out' : place < now ? 'done' : 'waiting';
        return (
          <li key={id}>
            <button
              type="button"
              data-state={state}
              data-side={entry.side}
              aria-current={place === now}
              onClick={() => onInspect(id)}
            >
              <SideMark side={entry.side} />
              {entry.name}
              {view.holding.includes(id) && <span class="dim small">holds</span>}
              {seen ? (
                <Chevrons count={summaryOf(ruleset, seen).suppression} />
              ) : (
                isFighting(entry) && <span class="dim">?</span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
