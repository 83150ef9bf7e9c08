import { effect } from '@preact/signals';
import { createSoundtrack } from '../../audio/index.ts';
import { onBoard } from '../../grid/board.ts';
import { type Match, startMatch } from '../../match/match.ts';
import { createStage } from '../../render/create-stage.ts';
import type { Insets, Stage } from '../../render/stage.ts';
import { lookOf } from '../../scenario/deploy.ts';
import { settings } from '../preferences.ts';
import type { Skirmish } from '../skirmish.ts';
import { createDirector, type Director, firstViewer } from './director.ts';
import { startOpponent } from './opponent.ts';
import { createOrders, type Orders } from './orders.ts';
import { createOverlayer } from './overlay.ts';
import { createPicturer } from './picture.ts';
import { createProjector, type Projector } from './projector.ts';

/** One battle on screen, with everything wired together. */
export interface Session {
  readonly skirmish: Skirmish;
  readonly match: Match;
  readonly stage: Stage;
  readonly projector: Projector;
  readonly director: Director;
  readonly orders: Orders;
}

export interface Housing {
  readonly board: HTMLElement;
  readonly insets: Insets;
  readonly ended: AbortSignal;
}

/** Lets labels in the DOM follow the camera by CSS alone. */
function publishCamera(stage: Stage, { style }: HTMLElement): void {
  const origin = stage.screenPoint({ x: 0, y: 0 });
  style.setProperty('--origin-x', `${origin.x}px`);
  style.setProperty('--origin-y', `${origin.y}px`);
  style.setProperty('--square', `${stage.screenPoint({ x: 1, y: 0 }).x - origin.x}px`);
}

/** Starts a battle in an element. It lasts until `ended`, and is null if that comes first. */
export async function startSession(
  skirmish: Skirmish,
  { board, insets, ended }: Housing,
): Promise<Session | null> {
  const { scenario, ruleset } = skirmish;
  const match = startMatch(skirmish);
  const viewer = firstViewer(skirmish, match);
  const pictureOf = createPicturer(ruleset);
  let session: Session | null = null;
  const stage = await createStage({
    parent: board,
    insets,
    look: lookOf(scenario),
    picture: pictureOf(match.openingView(viewer)),
    renderer: settings.value.renderer,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    onHover: (square) => session?.orders.point(square),
    onPick: (square, pointer) => session?.orders.pick(square, pointer),
    onCancel: () => session?.orders.cancel(),
    onCamera: () => session && publishCamera(session.stage, board),
  });
  if (ended.aborted) {
    stage.destroy();
    return null;
  }
  publishCamera(stage, board);

  const sound = createSoundtrack({ setting: scenario.setting, volume: 0 });
  const opponent = startOpponent();
  const projector = createProjector(match, viewer, { stage, sound, pictureOf, ended });
  const director = createDirector({ skirmish, match, projector, opponent, ended });
  const orders = createOrders(ruleset, director, sound);
  const overlayOf = createOverlayer(ruleset);

  const effects = [
    effect(() => sound.setVolume(settings.value.muted ? 0 : settings.value.volume)),
    effect(() => {
      const situation = orders.situation.value;
      const picked = orders.selection.value?.action ?? null;
      const pointed = orders.pointed.value ?? undefined;
      const isInSpace = situation && pointed && !onBoard(situation.view.board, pointed);
      const cursor = isInSpace && picked?.aimedAt !== 'square' ? undefined : pointed;
      stage.setOverlay(
        situation ? { cursor, ...overlayOf(situation, picked, orders.preview.value) } : {},
      );
    }),
    effect(() => {
      const at = orders.situation.value?.soldier.at;
      if (at) stage.reveal([at]);
    }),
  ];
  ended.addEventListener('abort', () => {
    for (const dispose of [...effects, opponent.dismiss, sound.stop, stage.destroy]) dispose();
  });
  session = { skirmish, match, stage, projector, director, orders };
  return session;
}
