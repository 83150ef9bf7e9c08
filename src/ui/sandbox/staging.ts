import { effect, signal, untracked } from '@preact/signals';
import { type View, viewOf } from '../../battle/view.ts';
import { publishCamera } from '../../render/camera/publish.ts';
import { NO_INSETS } from '../../render/camera/view.ts';
import type { Picture, Stage } from '../../render/stage.ts';
import { lookOf } from '../../scenario/deploy.ts';
import { reducedMotion } from '../access/motion.ts';
import { createPicturer } from '../battle/picture.ts';
import { createProjector, type Projector } from '../battle/projector.ts';
import { unlessSteered } from '../input/steering.ts';
import { settings } from '../preferences.ts';
import { startSoundtrack } from '../sound/staging.ts';
import { click, grab, toggleHold } from './hand.ts';
import { overlay, point } from './looking.ts';
import { playing, present, shown } from './state.ts';

export const stage = signal<Stage | null>(null);
/** What played the last order, whose callouts outlast it. */
export const projector = signal<Projector | null>(null);

function pictureOf(view: View): Picture {
  const { ruleset, selected } = shown.peek();
  return { ...createPicturer(ruleset)(view), active: selected };
}

/** Puts the table on the battle's own stage, with its sound, until `ended`. */
export async function startStaging(parent: HTMLElement, ended: AbortSignal): Promise<void> {
  const { setup, battle } = present.value;
  const { createStage } = await import('../../render/create-stage.ts');
  let started: Stage | undefined;
  started = await createStage({
    parent,
    insets: NO_INSETS,
    look: lookOf(setup),
    picture: pictureOf(viewOf(battle, null)),
    renderer: settings.value.renderer,
    reducedMotion: reducedMotion.peek(),
    onHover: unlessSteered(point, ended),
    onPick: click,
    onGrab: grab,
    onCancel: toggleHold,
    onCamera: () => started && publishCamera(started, parent),
  });
  const own = started;
  if (ended.aborted) return own.destroy();
  publishCamera(own, parent);
  stage.value = own;
  const view = viewOf(battle, null);
  const sound = startSoundtrack({ music: 'title', setting: setup.setting, view }, ended);
  sound.listenAs(null, pictureOf(view));
  let logShown = present.value.log;

  const disposers = [
    effect(() => own.setOverlay(playing.value ? {} : overlay.value)),
    effect(() => {
      if (playing.value) return;
      const { log, battle: now } = shown.value;
      // Bullet marks and callouts belong to orders, and go when those are taken back.
      const latest = logShown.at(-1);
      if (latest && !log.includes(latest)) {
        own.clearMarks();
        projector.value = null;
      }
      logShown = log;
      own.show(pictureOf(viewOf(now, null)));
    }),
    effect(() => {
      const story = playing.value?.story;
      if (!story) return undefined;
      const cut = new AbortController();
      untracked(() => {
        const sideNames = [setup.sides[0].name, setup.sides[1].name] as const;
        projector.value = createProjector(story, null, {
          stage: own,
          sound,
          pictureOf,
          sideNames,
          ended: cut.signal,
        });
        void projector.value.catchUp().then(() => {
          if (!cut.signal.aborted) playing.value = null;
        });
      });
      return () => cut.abort();
    }),
    own.destroy,
  ];
  ended.addEventListener('abort', () => {
    for (const dispose of disposers) dispose();
    stage.value = null;
    projector.value = null;
  });
}
