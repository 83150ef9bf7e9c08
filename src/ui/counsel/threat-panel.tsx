import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Situation } from '../../battle/action.ts';
import { knownEnemies } from '../../battle/view.ts';
import { canEnter } from '../../grid/board.ts';
import type { Square } from '../../grid/square.ts';
import { DangerLegend, DangerReading } from './danger-legend.tsx';
import type { Threats } from './threats.ts';

interface Props {
  readonly threats: Threats;
  readonly situation: Situation;
  readonly pointed: ReadonlySignal<Square | null>;
}

function Reading({ threats, situation: { view, soldier }, pointed }: Props): JSX.Element {
  const reply = threats.value;
  if (reply?.problem) return <p class="danger-reading problem">{reply.problem}</p>;
  if (!reply?.answer) return <p class="danger-reading dim">Working it out…</p>;
  const square = pointed.value && canEnter(view.board, pointed.value) ? pointed.value : null;
  return (
    <DangerReading
      view={view}
      threats={reply.answer}
      at={square ?? soldier.at}
      name={square ? 'That square' : 'Where he stands'}
    />
  );
}

/** The key to the threat overlay, and its figures for the square under the pointer. */
export function ThreatPanel(props: Props): JSX.Element {
  const { view, soldier } = props.situation;
  return (
    <section class="panel threat-panel" aria-label="Threats">
      <h2 class="eyebrow">Threats to {soldier.character.name}</h2>
      {knownEnemies(view, soldier.side).length === 0 ? (
        <p class="dim">No enemy’s place is known, so no square is marked.</p>
      ) : (
        <>
          <DangerLegend whose="player" />
          <Reading {...props} />
        </>
      )}
    </section>
  );
}
