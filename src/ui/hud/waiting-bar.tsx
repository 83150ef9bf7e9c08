import type { JSX } from 'preact';
import { rosterEntry } from '../../battle/view.ts';
import { humanSides } from '../../match/skirmish.ts';
import type { Session } from '../battle/session.ts';
import { shortcut } from '../input/shortcut.ts';
import { Icon } from '../parts/icon.tsx';
import { SideName } from '../parts/marks.tsx';
import { Press } from '../parts/press.tsx';

/** Stands in for the action bar while nobody at the screen has orders to give. */
export function WaitingBar({
  session,
  onResult,
}: {
  readonly session: Session;
  readonly onResult: () => void;
}): JSX.Element {
  const { projector, director, skirmish } = session;
  const view = projector.view.value;
  const active = view.active === null ? null : rosterEntry(view, view.active);
  const isPaused = director.paused.value;
  const pause = (): void => {
    director.paused.value = true;
  };
  if (director.phase.value.name === 'over') {
    return (
      <div class="panel action-bar waiting">
        <h2>The battle is over</h2>
        <Press name="Result" look="primary" act={onResult} />
      </div>
    );
  }
  return (
    <div class="panel action-bar waiting">
      <h2>
        {active && <SideName name={active.name} side={active.side} />}{' '}
        {active && (view.turn ? 'has the turn' : 'acts out of sight')}
      </h2>
      <div class="row">
        {humanSides(skirmish.seats).length === 0 && (
          <button type="button" class="button" onClick={isPaused ? director.resume : pause}>
            <Icon name={isPaused ? 'play-button' : 'pause-button'} />{' '}
            {isPaused ? 'Resume' : 'Pause'}
          </button>
        )}
        {director.phase.value.name === 'playing' && (
          <button
            type="button"
            class="button"
            aria-keyshortcuts={shortcut('skip')}
            onClick={projector.skip}
          >
            Skip
          </button>
        )}
      </div>
    </div>
  );
}
