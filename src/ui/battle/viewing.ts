import type { Soundtrack } from '../../audio/index.ts';
import { findSoldier, type Soldier } from '../../battle/state.ts';
import type { View, Viewer } from '../../battle/view.ts';
import type { Skirmish } from '../../match/skirmish.ts';
import type { Story } from '../../match/story.ts';
import { publishCamera } from '../../render/camera/publish.ts';
import { createStage } from '../../render/create-stage.ts';
import type { Insets, Stage, StageOptions } from '../../render/stage.ts';
import { lookOf } from '../../scenario/deploy.ts';
import { reducedMotion } from '../access/motion.ts';
import { settings } from '../preferences.ts';
import { startSoundtrack } from '../sound/staging.ts';
import { createPicturer } from './picture.ts';
import { createProjector, type Projector } from './projector.ts';

/** A battle's story on screen and in sound, whether it is live or a replay. */
export interface Viewing {
  readonly skirmish: Skirmish;
  readonly stage: Stage;
  readonly sound: Soundtrack;
  readonly projector: Projector;
}

export interface Housing {
  readonly board: HTMLElement;
  readonly insets: Insets;
  readonly ended: AbortSignal;
}

interface Showing extends Pick<StageOptions, 'onHover' | 'onPick' | 'onCancel'> {
  readonly skirmish: Skirmish;
  readonly story: Story;
  readonly viewer: Viewer;
}

/** The viewer's first soldier to have a turn, so that the camera opens where it will be wanted. */
function firstToAct(opening: View, order: View['order']): Soldier | undefined {
  return order
    .flatMap((id) => findSoldier(opening, id) ?? [])
    .find(({ side }) => side === (opening.viewer ?? side));
}

/** Sets up the board in an element. It lasts until `ended`, and is null if that comes first. */
export async function startViewing(
  { skirmish, story, viewer, ...pointer }: Showing,
  { board, insets, ended }: Housing,
): Promise<Viewing | null> {
  const { scenario, ruleset } = skirmish;
  const pictureOf = createPicturer(ruleset);
  const opening = story.openingView(viewer);
  let stage: Stage | undefined;
  stage = await createStage({
    ...pointer,
    parent: board,
    insets,
    look: lookOf(scenario),
    picture: pictureOf(opening),
    opensOn: firstToAct(opening, story.view(viewer).order)?.at,
    renderer: settings.value.renderer,
    reducedMotion: reducedMotion.peek(),
    onCamera: () => stage && publishCamera(stage, board),
  });
  if (ended.aborted) {
    stage.destroy();
    return null;
  }
  publishCamera(stage, board);

  const sound = startSoundtrack(
    { music: 'battle', setting: scenario.setting, view: story.openingView(null) },
    ended,
  );
  const sideNames = [scenario.sides[0].name, scenario.sides[1].name] as const;
  const projector = createProjector(story, viewer, { stage, sound, pictureOf, sideNames, ended });
  ended.addEventListener('abort', () => stage.destroy());
  return { skirmish, stage, sound, projector };
}
