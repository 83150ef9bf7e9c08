import type { JSX } from 'preact';
import type { Saved } from '../../match/skirmish.ts';
import { threatLabels } from '../counsel/threat-label.ts';
import { BoardLabels } from '../hud/board-labels.tsx';
import { Hud } from '../hud/hud.tsx';
import { ReplayHud } from '../hud/replay-hud.tsx';
import { GridCursor } from '../input/grid-cursor.tsx';
import { BoardScreen } from './board-screen.tsx';
import type { Berth } from './owner.ts';
import type { Session } from './session.ts';

/** The player's plan is not written on a board of the past. */
function BattleLabels({
  session: { projector, orders, skirmish, threats, thoughts },
}: {
  readonly session: Session;
}): JSX.Element {
  if (thoughts.past.value) return <BoardLabels projector={projector} />;
  return (
    <BoardLabels
      projector={projector}
      orders={orders}
      skirmish={skirmish}
      more={threatLabels({ orders, threats })}
    />
  );
}

export function BattleScreen({
  saved,
  slot,
}: {
  readonly saved: Saved;
  readonly slot?: Berth;
}): JSX.Element {
  return (
    <BoardScreen
      start={async (housing) => (await import('./session.ts')).startSession(saved, slot, housing)}
      phaseOf={({ director }) => director.phase.value.name}
      labelsOf={(session) => (
        <>
          <GridCursor at={session.pointed} />
          <BattleLabels session={session} />
        </>
      )}
      hudOf={(session) => <Hud session={session} />}
    />
  );
}

export function ReplayScreen({ saved }: { readonly saved: Saved }): JSX.Element {
  return (
    <BoardScreen
      start={async (housing) => (await import('./replay.ts')).startReplay(saved, housing)}
      phaseOf={({ busy }) => (busy.value ? 'playing' : 'paused')}
      labelsOf={({ projector, pointed }) => (
        <>
          <GridCursor at={pointed} />
          <BoardLabels projector={projector} />
        </>
      )}
      hudOf={(replay) => <ReplayHud replay={replay} />}
    />
  );
}
