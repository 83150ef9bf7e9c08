import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { findSoldier, type SoldierId } from '../../battle/state.ts';
import { handleKey } from '../battle/keys.ts';
import { planOf, soldiersAt } from '../battle/preview.ts';
import type { Session } from '../battle/session.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RulesDialog } from '../parts/rules-dialog.tsx';
import { ActionBar } from './action-bar.tsx';
import { BattleMenu } from './battle-menu.tsx';
import { HandOver } from './hand-over.tsx';
import { LogLines, LogPanel } from './log-panel.tsx';
import { MissionPanel } from './mission-panel.tsx';
import { PreviewPanel } from './preview-panel.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { SoldierCard } from './soldier-card.tsx';
import { SoldierDialog } from './soldier-dialog.tsx';
import { Tools } from './tools.tsx';
import { Trouble } from './trouble.tsx';
import { TurnOrder } from './turn-order.tsx';
import { WaitingBar } from './waiting-bar.tsx';

/** What is open over the battle. A number is a soldier's sheet. */
type Page = 'menu' | 'rules' | 'log' | 'result' | SoldierId | null;

/** The soldier under the pointer or, failing that, the one whose turn it is. */
function CardPanel({
  session: { projector, orders, skirmish },
}: {
  readonly session: Session;
}): JSX.Element | null {
  const view = projector.view.value;
  const pointed = orders.pointed.value;
  const soldier =
    (pointed && soldiersAt(view, pointed)[0]) ?? findSoldier(view, view.turn?.soldier);
  const plan = planOf(orders.preview.value);
  if (!soldier) return null;
  return (
    <section class="panel card-panel" aria-label="Soldier">
      <SoldierCard
        view={view}
        ruleset={skirmish.ruleset}
        soldier={soldier}
        turnAfter={plan?.turn}
      />
    </section>
  );
}

/** After a click, Enter and Space should go back to the battle, not press that button again. */
function releaseFocus({ detail, target }: MouseEvent): void {
  const control =
    target instanceof Element ? target.closest<HTMLElement>('button, input, summary') : null;
  if (detail > 0 && !control?.closest('dialog')) control?.blur();
}

export function Hud({ session }: { readonly session: Session }): JSX.Element {
  const { projector, director, skirmish } = session;
  const { ruleset } = skirmish;
  const page = useSignal<Page>(null);
  const open = (next: Page) => (): void => {
    page.value = next;
  };
  useSignalEffect(() => {
    const { name } = director.phase.value;
    if (name === 'over' || name === 'hand-over') page.value = name === 'over' ? 'result' : null;
  });
  useEffect(() => {
    const lifetime = new AbortController();
    addEventListener('keydown', (event) => handleKey(session, event, open('menu')), {
      signal: lifetime.signal,
    });
    addEventListener('click', releaseFocus, { signal: lifetime.signal, capture: true });
    return () => lifetime.abort();
  }, [session]);

  const phase = director.phase.value;
  if (phase.name === 'hand-over') return <HandOver session={session} side={phase.side} />;
  if (phase.name === 'broken') return <Trouble problem={phase.problem} />;
  const view = projector.view.value;
  return (
    <>
      <div class="top-row">
        <MissionPanel view={view} ruleset={ruleset} />
        <TurnOrder view={view} ruleset={ruleset} onInspect={(id) => open(id)()} />
      </div>
      <div class="side-column">
        <Tools session={session} onMenu={open('menu')} />
        {phase.name === 'orders' && <PreviewPanel session={session} situation={phase.situation} />}
        <LogPanel log={projector.log.value} onOpen={open('log')} />
      </div>
      <div class="bottom-row">
        <CardPanel session={session} />
        {phase.name === 'orders' ? (
          <ActionBar session={session} situation={phase.situation} canUndo={phase.canUndo} />
        ) : (
          <WaitingBar session={session} onResult={open('result')} />
        )}
      </div>
      {page.value === 'menu' && (
        <BattleMenu skirmish={skirmish} onRules={open('rules')} onClose={open(null)} />
      )}
      {page.value === 'rules' && <RulesDialog ruleset={ruleset} onClose={open(null)} />}
      {page.value === 'result' && <ResultDialog session={session} onClose={open(null)} />}
      {page.value === 'log' && (
        <Dialog title="Dice log" wide onClose={open(null)}>
          <LogLines entries={projector.log.value} />
        </Dialog>
      )}
      {typeof page.value === 'number' && (
        <SoldierDialog view={view} ruleset={ruleset} id={page.value} onClose={open(null)} />
      )}
    </>
  );
}
