import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Soundtrack } from '../../audio/index.ts';
import { BOTH_SIDES, type PerSide } from '../../battle/state.ts';
import type { View, Viewer } from '../../battle/view.ts';
import { type LogEntry, logged } from '../../match/log.ts';
import type { Sighting, Story } from '../../match/story.ts';
import type { Picture, Stage } from '../../render/stage.ts';
import { settings } from '../preferences.ts';
import { type Callout, calloutFor } from './callouts.ts';

const CALLOUT_MILLISECONDS = 1700;
/** What the screen shows of a match: one viewer's story, as far as it has been played. */
export interface Projector {
  readonly view: ReadonlySignal<View>;
  readonly log: ReadonlySignal<readonly LogEntry[]>;
  readonly callouts: ReadonlySignal<readonly Callout[]>;
  /** Plays whatever the viewer has witnessed and not yet been shown. */
  catchUp(): Promise<void>;
  /** Cuts to where a viewer left off, or to the present if that has been undone. */
  cutTo(viewer: Viewer): void;
  /** Cuts to the story as it stands, with nothing left to play for any viewer. */
  jumpToPresent(viewer: Viewer): void;
  /** Shows an earlier view in place of the present, until it is given null. Nothing may be playing. */
  recall(past: View | null): void;
  /** Shows the rest of what is playing at once. */
  skip(): void;
}

interface Equipment {
  readonly stage: Stage;
  readonly sound: Soundtrack;
  readonly pictureOf: (view: View) => Picture;
  readonly sideNames: PerSide<string>;
  readonly ended: AbortSignal;
}

export function createProjector(
  story: Story,
  first: Viewer,
  { stage, sound, pictureOf, sideNames, ended }: Equipment,
): Projector {
  const view = signal(story.openingView(first));
  const recalled = signal<View | null>(null);
  const log = signal<readonly LogEntry[]>([]);
  const callouts = signal<readonly Callout[]>([]);
  const shownUpTo = new Map<Viewer, number>();
  let viewer = first;
  let skipping = false;

  function callOut(sighting: Sighting): void {
    const callout = calloutFor(sighting);
    if (!callout) return;
    callouts.value = [...callouts.value, callout];
    setTimeout(() => {
      callouts.value = callouts.value.filter((other) => other !== callout);
    }, CALLOUT_MILLISECONDS);
  }

  async function catchUp(): Promise<void> {
    const sightings = story.sightings(viewer, shownUpTo.get(viewer) ?? 0);
    shownUpTo.set(viewer, story.events().length);
    const moments = sightings.map((sighting) => ({
      ...sighting,
      picture: pictureOf(sighting.view),
    }));
    skipping = false;
    for (const [place, moment] of moments.entries()) {
      if (ended.aborted) return;
      const speed = skipping ? 'instant' : settings.value.speed;
      batch(() => {
        view.value = moment.view;
        log.value = logged(log.value, moment, sideNames);
        if (speed !== 'instant') callOut(moment);
      });
      sound.play(moment, speed);
      await stage.play(moment, moments.slice(place + 1), speed);
    }
    const shownBoard = view.value.board;
    // Some changes are public without being witnessed, such as a door opened out of sight (A1).
    view.value = story.view(viewer);
    if (!ended.aborted && view.value.board !== shownBoard) stage.show(pictureOf(view.value));
  }

  function cutTo(next: Viewer): void {
    if (next !== viewer) stage.clearMarks();
    viewer = next;
    const upTo = Math.min(shownUpTo.get(viewer) ?? 0, story.events().length);
    shownUpTo.set(viewer, upTo);
    const past = story.sightings(viewer, 0).filter(({ index }) => index < upTo);
    const isPresent = upTo === story.events().length;
    batch(() => {
      view.value = isPresent
        ? story.view(viewer)
        : (past.at(-1)?.view ?? story.openingView(viewer));
      log.value = past.reduce<readonly LogEntry[]>(
        (soFar, sighting) => logged(soFar, sighting, sideNames),
        [],
      );
      callouts.value = [];
    });
    const picture = pictureOf(view.value);
    sound.listenAs(viewer, picture);
    stage.show(picture);
  }

  sound.listenAs(viewer, pictureOf(view.value));
  return {
    view: computed(() => recalled.value ?? view.value),
    log,
    callouts,
    catchUp,
    cutTo,
    jumpToPresent(next) {
      for (const each of [null, ...BOTH_SIDES]) shownUpTo.set(each, story.events().length);
      stage.clearMarks();
      cutTo(next);
    },
    recall(past) {
      if (past === recalled.peek()) return;
      recalled.value = past;
      stage.show(pictureOf(past ?? view.peek()));
    },
    skip() {
      skipping = true;
    },
  };
}
