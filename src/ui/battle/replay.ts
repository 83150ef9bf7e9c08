import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Viewer } from '../../battle/view.ts';
import type { Square } from '../../grid/square.ts';
import { type Match, startMatch } from '../../match/match.ts';
import type { Saved, Skirmish } from '../../match/skirmish.ts';
import type { Story } from '../../match/story.ts';
import { clamp } from '../../numbers/range.ts';
import { showCounsel } from '../counsel/marks.ts';
import { createThoughts, type Thoughts } from '../counsel/thoughts.ts';
import { unlessSteered } from '../input/steering.ts';
import { uncovered } from '../pages/open-page.ts';
import { firstViewer } from './director.ts';
import { beat } from './projector.ts';
import { startThinker } from './thinker.ts';
import { type Housing, startViewing, type Viewing } from './viewing.ts';

/** A battle watched again. Its moments are counted in commands. */
export interface Replay extends Viewing {
  readonly saved: Saved;
  readonly length: number;
  /** The moment at which each round has just begun. */
  readonly rounds: readonly number[];
  readonly moment: ReadonlySignal<number>;
  readonly viewer: ReadonlySignal<Viewer>;
  readonly playing: ReadonlySignal<boolean>;
  /** The screen has not yet caught up with the moment. */
  readonly busy: ReadonlySignal<boolean>;
  readonly pointed: ReadonlySignal<Square | null>;
  readonly thoughts: Thoughts;
  point(square: Square | null): void;
  togglePlaying(): void;
  /** Plays the next command that the viewer saw anything of. */
  stepOn(): void;
  stepBack(): void;
  seek(moment: number): void;
  viewAs(viewer: Viewer): void;
  /** The battle up to the moment shown. */
  soFar(): Saved;
}

/** Time to read one command's result before the next. */
const BETWEEN_COMMANDS = 420;
/** Even at instant speed, the eye needs something to follow. */
const LEAST_PAUSE = 60;

/** A battle that someone has still to finish opens on his view, so that nothing is given away. */
function openingViewer(skirmish: Skirmish, match: Match): Viewer {
  return match.sideToPlay() === null ? null : firstViewer(skirmish, match);
}

export async function startReplay(saved: Saved, housing: Housing): Promise<Replay | null> {
  const { skirmish, moves } = saved;
  const match = startMatch(skirmish, moves);
  const length = moves.length - 1;
  const moment = signal(0);
  const viewer = signal(openingViewer(skirmish, match));
  const playing = signal(false);
  const busy = signal(false);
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
      onHover: unlessSteered(point, housing.ended),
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

  function following(from: number): number {
    let next = from + 1;
    while (next < length && !isEventful(next)) next++;
    return Math.min(next, length);
  }

  /** What is to be done once the animation in hand has ended. A later wish replaces an earlier. */
  let wish: 'cut' | 'play' | null = null;

  async function grant(next: NonNullable<typeof wish>): Promise<void> {
    wish = busy.value && wish === 'cut' ? 'cut' : next;
    if (busy.value) return projector.skip();
    busy.value = true;
    while (wish && !housing.ended.aborted) {
      const granted = wish;
      wish = null;
      shown = match.asOf(moment.value);
      if (granted === 'cut') projector.jumpToPresent(viewer.value);
      else await projector.catchUp();
      if (moment.value === length) playing.value = false;
      if (wish || !playing.value) continue;
      await Promise.all([beat(BETWEEN_COMMANDS), new Promise((go) => setTimeout(go, LEAST_PAUSE))]);
      await uncovered();
      if (wish || !playing.value) continue;
      moment.value = following(moment.value);
      wish = 'play';
    }
    busy.value = false;
  }

  function cutTo(to: number): void {
    playing.value = false;
    moment.value = clamp(to, 0, length);
    void grant('cut');
  }

  const thoughts = createThoughts({
    skirmish,
    match,
    thinker: startThinker(skirmish.ruleset.id, housing.ended),
    length: signal(length),
    moment,
    isStill: computed(() => !busy.value),
    stopAt: cutTo,
    ended: housing.ended,
  });
  const intent = showCounsel({ thoughts }, viewing, housing.ended);
  const stopMarking = effect(() =>
    viewing.stage.setOverlay({
      intent: intent.value,
      ...(thoughts.thought.value && pointed.value && { cursor: pointed.value }),
    }),
  );
  housing.ended.addEventListener('abort', () => stopMarking());

  function seek(to: number): void {
    thoughts.release();
    cutTo(to);
  }

  function advance(): void {
    thoughts.release();
    moment.value = following(moment.value);
    void grant('play');
  }

  return {
    ...viewing,
    saved,
    length,
    rounds: moves.flatMap(({ events }, at) =>
      events.some(({ type }) => type === 'roundBegan') ? at : [],
    ),
    moment,
    viewer,
    playing,
    busy,
    pointed,
    point,
    thoughts,
    seek,
    soFar: () => ({ skirmish, moves: moves.slice(0, moment.value + 1) }),
    togglePlaying() {
      if (moment.value === length) seek(0);
      playing.value = !playing.value;
      if (playing.value && !busy.value) advance();
    },
    stepOn() {
      playing.value = false;
      advance();
    },
    stepBack() {
      let earlier = moment.value - 1;
      while (earlier > 0 && !isEventful(earlier)) earlier--;
      seek(earlier);
    },
    viewAs(next) {
      thoughts.release();
      viewer.value = next;
      void grant('cut');
    },
  };
}
