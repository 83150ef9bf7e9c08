import type { JSX } from 'preact';
import { squadFaults } from '../../../squad/faults.ts';
import { priceOf, type Squad } from '../../../squad/squad.ts';
import { dollars } from '../../../words/amounts.ts';
import { useControls } from '../../input/layers.ts';
import { Icon } from '../../parts/icon.tsx';
import { Press } from '../../parts/press.tsx';
import { SquadActions } from '../actions.tsx';
import { BudgetField, NameField } from '../fields.tsx';
import { Remarks } from '../remarks.tsx';
import { moneyLeft } from '../words.ts';
import { Recruits, Roster } from './roster.tsx';
import { SoldierPage } from './soldier-page.tsx';
import { type Bench, type Opening, useWork } from './use-work.ts';

function Purse({ bench }: { readonly bench: Bench }): JSX.Element {
  const work = bench.history.value.present;
  const { squad } = work;
  const price = priceOf(squad);
  const change = (next: Partial<Squad>): void =>
    bench.commit({ ...work, squad: { ...squad, ...next } });
  return (
    <section class="panel stack tight" aria-label="Squad">
      <NameField label="Squad’s name" value={squad.name} onChange={(name) => change({ name })} />
      <BudgetField
        label="Budget, in dollars"
        value={squad.budget}
        onChange={(budget) => change({ budget })}
      />
      <p class={price > squad.budget ? 'allowance problem' : 'allowance'} role="status">
        <b>{moneyLeft(squad.budget - price)}</b>{' '}
        <span class="dim small">{dollars(price)} spent</span>
        <meter aria-label="Money spent" max={squad.budget} value={price} />
      </p>
      <Remarks faults={squadFaults(squad).filter(({ soldier }) => soldier === null)} />
    </section>
  );
}

export function Builder({
  opening,
  onLeave,
}: {
  readonly opening: Opening;
  readonly onLeave: () => void;
}): JSX.Element {
  const bench = useWork(opening);
  useControls('squads', () => ({ 'undo-edit': bench.undo, 'redo-edit': bench.redo }));
  const { past, present, future } = bench.history.value;
  const keeping = bench.keeping.value;
  const soldier = present.squad.soldiers[present.chosen];
  return (
    <div class="builder">
      <header class="builder-bar">
        <Press name="All squads" act={() => bench.settled().then(onLeave)} />
        <h1>Squad builder</h1>
        <span class="dim small" role="status">
          {keeping === 'saved' ? 'Saved' : keeping === 'saving' ? 'Saving…' : 'Not saved'}
        </span>
        <div class="row">
          <button type="button" class="button" disabled={past.length === 0} onClick={bench.undo}>
            <Icon name="anticlockwise-rotation" /> Undo
          </button>
          <button type="button" class="button" disabled={future.length === 0} onClick={bench.redo}>
            <Icon name="clockwise-rotation" /> Redo
          </button>
        </div>
        <SquadActions squad={present.squad} ready={bench.settled} />
      </header>
      {typeof keeping === 'object' && (
        <p class="panel problem" role="alert">
          This squad is not being saved: {keeping.trouble}. Export it before you leave this screen.
        </p>
      )}
      <div class="stack tight builder-side">
        <Purse bench={bench} />
        <Roster bench={bench} />
      </div>
      {soldier ? (
        <SoldierPage bench={bench} soldier={soldier} />
      ) : (
        <section class="panel stack">
          <h2>Choose the first soldier</h2>
          <p class="dim">
            A role is only a start: every level and every piece of gear can be changed.
          </p>
          <Recruits bench={bench} />
        </section>
      )}
    </div>
  );
}
