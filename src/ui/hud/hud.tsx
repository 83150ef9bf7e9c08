import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { SoldierId } from '../../battle/state.ts';
import { humanSides } from '../../match/skirmish.ts';
import { BattleVoice } from '../access/battle-voice.tsx';
import { battleCommands } from '../battle/keys.ts';
import type { Session } from '../battle/session.ts';
import { CounselBar } from '../counsel/counsel-bar.tsx';
import { CounselPanels } from '../counsel/counsel-panels.tsx';
import { PastBanner } from '../counsel/past-banner.tsx';
import { PrimerDialog } from '../parts/primer-dialog.tsx';
import { SettingsDialog } from '../parts/settings-dialog.tsx';
import { TipLine } from '../tips/tip-line.tsx';
import { ActionBar } from './action-bar.tsx';
import { BattleMenu } from './battle-menu.tsx';
import { CardPanel } from './card-panel.tsx';
import { HandOver } from './hand-over.tsx';
import { LogDialog, LogPanel } from './log-panel.tsx';
import { MissionPanel } from './mission-panel.tsx';
import { PreviewPanel } from './preview-panel.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { SaveDialog } from './save-dialog.tsx';
import { SoldierDialog } from './soldier-dialog.tsx';
import { Tools } from './tools.tsx';
import { TurnOrder } from './turn-order.tsx';
import { useKeys } from './use-keys.ts';
import { WaitingBar } from './waiting-bar.tsx';

/** What is open over the battle. A number is a soldier's sheet. */
type Page = 'menu' | 'save' | 'rules' | 'log' | 'result' | SoldierId | null;

interface Props {
  readonly session: Session;
  /** A lesson's panel, which stands in for the mission, the advice and the saving of a battle. */
  readonly coach?: JSX.Element;
}

function Panels({ session, coach }: Props): JSX.Element | null {
  const { projector, director, skirmish, orders, hint, thoughts } = session;
  const { ruleset } = skirmish;
  const page = useSignal<Page>(null);
  const open = (next: Page) => (): void => {
    page.value = next;
  };
  useSignalEffect(() => {
    const { name } = director.phase.value;
    if (name === 'over' || name === 'hand-over') page.value = name === 'over' ? 'result' : null;
  });
  useKeys(coach ? 'lesson' : 'battle', () => battleCommands(session, (next) => open(next)()));

  const phase = director.phase.value;
  if (phase.name === 'hand-over') return <HandOver session={session} side={phase.side} />;
  if (phase.name === 'broken') return null;
  const view = projector.view.value;
  return (
    <>
      {coach ?? <h1 class="spoken">{skirmish.scenario.name}</h1>}
      <div class="top-row">
        {!coach && <MissionPanel view={view} ruleset={ruleset} />}
        <TurnOrder view={view} ruleset={ruleset} onInspect={(id) => open(id)()} />
      </div>
      <div class="side-column">
        <div class="toolbars">
          <Tools stage={session.stage} onMenu={open('menu')} />
          {session.isAdvised && (
            <CounselBar
              thoughts={thoughts}
              hint={humanSides(skirmish.seats).length > 0 ? hint : undefined}
              isPlayersTurn={phase.name === 'orders'}
            />
          )}
        </div>
        <div class="panels">
          {session.isAdvised && <CounselPanels session={session} />}
          {phase.name === 'orders' && !thoughts.past.value && (
            <PreviewPanel session={session} situation={phase.situation} />
          )}
          <LogPanel log={projector.log.value} onOpen={open('log')} />
        </div>
        {!coach && <TipLine session={session} />}
      </div>
      <div class="bottom-row">
        <PastBanner thoughts={thoughts} />
        <CardPanel
          view={view}
          ruleset={ruleset}
          pointed={session.pointed}
          preview={orders.preview}
        />
        {phase.name === 'orders' ? (
          <ActionBar session={session} situation={phase.situation} canUndo={phase.canUndo} />
        ) : (
          (!coach || phase.name === 'playing') && (
            <WaitingBar session={session} onResult={open('result')} />
          )
        )}
      </div>
      {page.value === 'menu' && coach && <SettingsDialog onClose={open(null)} />}
      {page.value === 'menu' && !coach && (
        <BattleMenu
          session={session}
          onRules={open('rules')}
          onSave={open('save')}
          onClose={open(null)}
        />
      )}
      {page.value === 'save' && <SaveDialog saved={session.saved} onClose={open(null)} />}
      {page.value === 'rules' && <PrimerDialog ruleset={ruleset} onClose={open(null)} />}
      {page.value === 'result' && <ResultDialog session={session} onClose={open(null)} />}
      {page.value === 'log' && <LogDialog log={projector.log.value} onClose={open(null)} />}
      {typeof page.value === 'number' && (
        <SoldierDialog view={view} ruleset={ruleset} id={page.value} onClose={open(null)} />
      )}
    </>
  );
}

export function Hud(props: Props): JSX.Element {
  return (
    <>
      <Panels {...props} />
      <BattleVoice session={props.session} />
    </>
  );
}
