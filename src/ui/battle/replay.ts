import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Viewer } from '../../battle/view.ts';
import type { Square } from '../../grid/square.ts';
import { type Match, startMatch } from '../../match/match.ts';
import type { Saved, Skirmish } from '../../match/skirmish.ts';
import type { Story } from '../../match/story.ts';
import { showCounsel } from '../counsel/marks.ts';
import { createThoughts, type Thoughts } from '../counsel/thoughts.ts';
import { effectUntil } from '../effect-until.ts';
import { unlessSteered } from '../input/steering.ts';
import { firstViewer } from './director.ts';
import { createPlayback, type Playback } from './playback.ts';
import { startThinker } from './thinker.ts';
import { type Housing, startViewing, type Viewing } from './viewing.ts';

/** A battle watched again. */
export interface Replay extends Viewing, Playback {
  readonly saved: Saved;
  readonly viewer: ReadonlySignal<Viewer>;
  readonly pointed: ReadonlySignal<Square | null>;
  readonly thoughts: Thoughts;
  point(square: Square | null): void;
  viewAs(viewer: Viewer): void;
  /** The battle up to the moment shown. */
  soFar(): Saved;
}

const PAUSE = { usual: 420, least: 60 };

/** A battle that someone has still to finish opens on his view, so that nothing is given away. */
function openingViewer(skirmish: Skirmish, match: Match): Viewer {
  return match.sideToPlay() === null ? null : firstViewer(skirmish, match);
}

export async function startReplay(saved: Saved, housing: Housing): Promise<Replay | null> {
  const { skirmish, moves } = saved;
  const match = startMatch(skirmish, moves);
  const { ended } = housing;
  const viewer = signal(openingViewer(skirmish, match));
  const pointed = signal<Square | null>(null);
  const point = (square: Square | null): void => {
    pointed.value = square;
  };
  let shown = match.asOf(0);
  const story: Story = {
    view: (as) => shown.view(as),
    openingView: match.openingView,
    events: () => shown.events(),
    sightings: (as, from) => shown.sightings(as, from),
  };
  const viewing = await startViewing(
    {
      skirmish,
      story,
      viewer: viewer.value,
      onHover: unlessSteered(point, ended),
      onPick: point,
      onCancel: () => point(null),
    },
    housing,
  );
  if (!viewing) return null;
  const { projector } = viewing;
  projector.jumpToPresent(viewer.value);

  /** Whether the command that led to a moment put anything in the viewer's log or on his board. */
  function isEventful(at: number): boolean {
    const seen = match.asOf(at).sightings(viewer.value, match.asOf(at - 1).events().length);
    return seen.some(({ event }) => event.type !== 'turnBegan' && event.type !== 'turnSpent');
  }

  const playback = createPlayback({
    moves,
    pause: PAUSE,
    ended,
    isEventful,
    cutTo(moment) {
      shown = match.asOf(moment);
      projector.jumpToPresent(viewer.value);
    },
    playTo(moment) {
      shown = match.asOf(moment);
      return projector.catchUp();
    },
    skip: projector.skip,
    onMove: () => thoughts.release(),
  });
  const thoughts: Thoughts = createThoughts({
    skirmish,
    match,
    thinker: startThinker(skirmish.ruleset.id, ended),
    length: signal(playback.length),
    moment: playback.moment,
    isStill: computed(() => !playback.busy.value),
    stopAt: playback.stopAt,
    ended,
  });
  const intent = showCounsel({ thoughts }, viewing, ended);
  effectUntil(ended, () =>
    viewing.stage.setOverlay({
      intent: intent.value,
      ...(thoughts.thought.value && pointed.value && { cursor: pointed.value }),
    }),
  );

  return {
    ...viewing,
    ...playback,
    saved,
    viewer,
    pointed,
    point,
    thoughts,
    soFar: () => ({ skirmish, moves: moves.slice(0, playback.moment.value + 1) }),
    viewAs(next) {
      thoughts.release();
      viewer.value = next;
      playback.redraw();
    },
  };
}
