import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { humanSides } from '../../match/skirmish.ts';
import type { SavedFight } from '../../match/sortie.ts';
import { Narration } from '../access/narration.ts';
import { BoardScreen } from '../battle/board-screen.tsx';
import { type Berth, FightOwner } from '../battle/owner.ts';
import { playbackCommands } from '../battle/playback-keys.ts';
import { ReplayBar } from '../hud/replay-bar.tsx';
import { SaveDialog } from '../hud/save-dialog.tsx';
import { TakeOverDialog } from '../hud/take-over-dialog.tsx';
import { useKeys } from '../hud/use-keys.ts';
import { fly, playOn, resume } from '../launch.ts';
import { watchAgain } from '../navigation.ts';
import { Press } from '../parts/press.tsx';
import { endOf } from '../storage/about.ts';
import { FightMenu, FightResult, SpaceHandOver } from './dialogs.tsx';
import { type LiveFlight, startFlight } from './director.ts';
import { Captions, FightFrame, Tray } from './frame.tsx';
import { type FightReplay, startFightReplay } from './replay.ts';
import { Turn } from './turn.tsx';

function LiveHud({ flight }: { readonly flight: LiveFlight }): JSX.Element | null {
  const { sortie, paused } = flight;
  const owner = useContext(FightOwner);
  const page = useSignal<'menu' | 'save' | 'result' | null>(null);
  const open = (next: typeof page.value) => (): void => {
    page.value = next;
  };
  useSignalEffect(() => {
    const { name } = flight.phase.value;
    if (name === 'over' || name === 'hand-over') page.value = name === 'over' ? 'result' : null;
  });
  useKeys('space', () => ({ skip: flight.skip, back: open('menu'), menu: open('menu') }));
  const phase = flight.phase.value;
  if (phase.name === 'hand-over') return <SpaceHandOver flight={flight} side={phase.side} />;
  if (phase.name === 'broken') return null;
  const asked = phase.name === 'orders' ? phase : undefined;
  const pause = (): void => {
    paused.value = true;
  };
  return (
    <>
      <FightFrame
        arena={sortie}
        projector={flight}
        view={asked?.view}
        active={asked?.prompt.craft}
        onMenu={open('menu')}
      >
        <Turn flight={flight}>
          {phase.name === 'over' ? (
            <Press name="Result" look="primary" act={open('result')} />
          ) : (
            humanSides(sortie.seats).length === 0 && (
              <Press
                name={paused.value ? 'Resume' : 'Pause'}
                act={paused.value ? flight.resume : pause}
              />
            )
          )}
        </Turn>
      </FightFrame>
      {page.value === 'menu' && (
        <FightMenu sortie={sortie} onClose={open(null)}>
          {owner?.menu(open('save')) ?? (
            <>
              <Press name="Save or export" act={open('save')} />
              <Press name="Replay so far" act={() => watchAgain(flight.saved())} />
              <Press name="Restart this fight" act={() => fly(sortie)} />
            </>
          )}
        </FightMenu>
      )}
      {page.value === 'save' && <SaveDialog saved={flight.saved} onClose={open(null)} />}
      {page.value === 'result' && <FightResult flight={flight} onClose={open(null)} />}
    </>
  );
}

function ReplayHud({ replay }: { readonly replay: FightReplay }): JSX.Element {
  const { saved } = replay;
  const { sortie } = saved;
  const page = useSignal<'menu' | 'save' | 'take-over' | null>(null);
  const open = (next: typeof page.value) => (): void => {
    page.value = next;
  };
  useKeys('space-replay', () => ({
    ...playbackCommands(replay),
    back: open('menu'),
    menu: open('menu'),
  }));
  return (
    <>
      <FightFrame arena={sortie} projector={replay} onMenu={open('menu')}>
        <section class="panel space-orders waiting" aria-label="Replay">
          <Tray projector={replay} />
          <Narration
            log={replay.log.value}
            status=""
            isSettled={!replay.playing.value && !replay.busy.value}
          />
          {!endOf(saved) && (
            <Press name="Back to the fight" look="small" act={() => playOn(saved)} />
          )}
          <ReplayBar
            replay={replay}
            round={replay.view.value.round}
            onTakeOver={open('take-over')}
          />
        </section>
      </FightFrame>
      {page.value === 'menu' && (
        <FightMenu sortie={sortie} onClose={open(null)}>
          <Press name="Save or export" act={open('save')} />
        </FightMenu>
      )}
      {page.value === 'save' && <SaveDialog saved={() => saved} onClose={open(null)} />}
      {page.value === 'take-over' && (
        <TakeOverDialog
          seats={sortie.seats}
          sides={sortie.encounter.sides}
          players={sortie.game.players}
          onTakeOver={(seats) => resume({ ...replay.soFar(), sortie: { ...sortie, seats } })}
          onClose={open(null)}
        />
      )}
    </>
  );
}

export function FightScreen({
  saved,
  slot,
}: {
  readonly saved: SavedFight;
  readonly slot?: Berth;
}): JSX.Element {
  return (
    <div class="space">
      <BoardScreen
        start={(housing) => startFlight(saved, slot, housing)}
        phaseOf={({ phase }) => phase.value.name}
        labelsOf={(flight) => <Captions projector={flight} />}
        hudOf={(flight) => <LiveHud flight={flight} />}
      />
    </div>
  );
}

export function FightReplayScreen({ saved }: { readonly saved: SavedFight }): JSX.Element {
  return (
    <div class="space">
      <BoardScreen
        start={(housing) => startFightReplay(saved, housing)}
        phaseOf={({ busy }) => (busy.value ? 'playing' : 'paused')}
        labelsOf={(replay) => <Captions projector={replay} />}
        hudOf={(replay) => <ReplayHud replay={replay} />}
      />
    </div>
  );
}
