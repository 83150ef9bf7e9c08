import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SoldierId } from '../../battle/state.ts';
import { CursorVoice } from '../access/battle-voice.tsx';
import { Narration } from '../access/narration.ts';
import { tellActive } from '../access/turn-words.ts';
import { replayCommands } from '../battle/keys.ts';
import type { Replay } from '../battle/replay.ts';
import { CounselBar } from '../counsel/counsel-bar.tsx';
import { PastBanner } from '../counsel/past-banner.tsx';
import { ThoughtsPanel } from '../counsel/thoughts-panel.tsx';
import { exportSave } from '../files/export-save.ts';
import { resume } from '../launch.ts';
import { showMenu } from '../navigation.ts';
import { Press } from '../parts/press.tsx';
import { PrimerDialog } from '../parts/primer-dialog.tsx';
import { settings } from '../preferences.ts';
import { MenuDialog } from './battle-menu.tsx';
import { CardPanel } from './card-panel.tsx';
import { LogDialog, LogPanel } from './log-panel.tsx';
import { MissionPanel } from './mission-panel.tsx';
import { ReplayBar } from './replay-bar.tsx';
import { SoldierDialog } from './soldier-dialog.tsx';
import { TakeOverDialog } from './take-over-dialog.tsx';
import { Tools } from './tools.tsx';
import { TurnOrder } from './turn-order.tsx';
import { useKeys } from './use-keys.ts';
import { ViewerChoice } from './viewer-choice.tsx';

type Page = 'menu' | 'rules' | 'log' | 'take-over' | SoldierId | null;

export function ReplayHud({ replay }: { readonly replay: Replay }): JSX.Element {
  const { projector, skirmish, thoughts, pointed } = replay;
  const { ruleset } = skirmish;
  const page = useSignal<Page>(null);
  const open = (next: Page) => (): void => {
    if (replay.playing.value) replay.togglePlaying();
    page.value = next;
  };
  useKeys('replay', () => replayCommands(replay, (next) => open(next)()));
  const view = projector.view.value;
  return (
    <>
      <h1 class="spoken">Replay of {skirmish.scenario.name}</h1>
      <Narration
        key={view.viewer}
        log={projector.log.value}
        status={tellActive(view)}
        isSettled={!replay.playing.value && !replay.busy.value}
      />
      <CursorVoice skirmish={skirmish} projector={projector} pointed={pointed} />
      <div class="top-row">
        <MissionPanel view={view} ruleset={ruleset} />
        <TurnOrder view={view} ruleset={ruleset} onInspect={(id) => open(id)()} />
      </div>
      <div class="side-column">
        <div class="toolbars">
          <Tools stage={replay.stage} onMenu={open('menu')} />
          <CounselBar thoughts={thoughts} />
        </div>
        <div class="panels">
          <ViewerChoice replay={replay} />
          {settings.value.showsThinking && thoughts.hasAi && (
            <ThoughtsPanel skirmish={skirmish} thoughts={thoughts} pointed={pointed} showsDanger />
          )}
          <LogPanel log={projector.log.value} onOpen={open('log')} />
        </div>
      </div>
      <div class="bottom-row">
        <PastBanner thoughts={thoughts} />
        <CardPanel view={view} ruleset={ruleset} pointed={pointed} />
        <ReplayBar replay={replay} round={view.round} onTakeOver={open('take-over')} />
      </div>
      {page.value === 'menu' && (
        <MenuDialog skirmish={skirmish} onRules={open('rules')} onClose={open(null)}>
          <Press name="Export" act={() => exportSave(replay.saved)} />
          <Press name="Saves and replays" act={() => showMenu({ name: 'saves' })} />
          <Press name="Title screen" act={() => showMenu({ name: 'title' })} />
        </MenuDialog>
      )}
      {page.value === 'rules' && <PrimerDialog ruleset={ruleset} onClose={open(null)} />}
      {page.value === 'take-over' && (
        <TakeOverDialog
          seats={skirmish.seats}
          sides={skirmish.scenario.sides}
          watched={replay.viewer.value ?? 0}
          onTakeOver={(seats) => resume({ ...replay.soFar(), skirmish: { ...skirmish, seats } })}
          onClose={open(null)}
        />
      )}
      {page.value === 'log' && <LogDialog log={projector.log.value} onClose={open(null)} />}
      {typeof page.value === 'number' && (
        <SoldierDialog view={view} ruleset={ruleset} id={page.value} onClose={open(null)} />
      )}
    </>
  );
}
