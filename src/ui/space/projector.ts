import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { atSpeed } from '../../audio/score.ts';
import { SPACE_SAMPLES } from '../../audio/space/aboard.ts';
import type { Caption } from '../../render/space/scene.ts';
import { createSpaceStage, type SpaceStage } from '../../render/space/stage.ts';
import type { Fight } from '../../space/fight.ts';
import type { FightState, Onlooker } from '../../space/game.ts';
import type { Arena } from '../../space/games.ts';
import { reducedMotion } from '../access/motion.ts';
import { beat } from '../battle/beat.ts';
import type { Housing } from '../battle/viewing.ts';
import type { LogLine } from '../hud/log-panel.tsx';
import { settings } from '../preferences.ts';
import { play } from '../sound/output.ts';
import { holdBackdrop } from '../sound/staging.ts';
import { lineFor } from './log.ts';
import { LOOKS } from './looks.ts';
import { SKY } from './sortie.ts';

/** What the screen shows of a fight: one onlooker's story, as far as it has been played. */
export interface SpaceProjector {
  readonly stage: SpaceStage;
  readonly view: ReadonlySignal<FightState>;
  readonly log: ReadonlySignal<readonly LogLine[]>;
  /** The roll whose dice are on show. */
  readonly tray: ReadonlySignal<LogLine | null>;
  readonly captions: ReadonlySignal<readonly Caption[]>;
  /** Plays on until so many moves have been shown. */
  playTo(fight: Fight, moves: number): Promise<void>;
  cutTo(fight: Fight, moves: number): void;
  /** Shows the rest of what is playing at once. */
  skip(): void;
}

/** Time to read a roll: a glance, and a little more for each further step. */
function readingTime({ steps }: LogLine): number {
  return Math.min(1500, 450 + 220 * steps.length);
}

/** Sets up the scene in an element. It lasts until `ended`, and is null if that comes first. */
export async function startProjector(
  { game, encounter }: Arena,
  opening: FightState,
  onlooker: Onlooker,
  { board, insets, ended }: Housing,
): Promise<SpaceProjector | null> {
  const look = LOOKS[game.id];
  if (!look) throw new Error(`Nothing draws ${game.name}`);
  const captions = signal<readonly Caption[]>([]);
  const scene = look.scene(encounter, reducedMotion.peek());
  scene.cut(opening);
  const stage = await createSpaceStage({
    scene,
    insets,
    parent: board,
    scenery: { setting: SKY, sky: encounter.sky },
    renderer: settings.value.renderer,
    onCaptions(next) {
      captions.value = next;
    },
  });
  if (ended.aborted) {
    stage.destroy();
    return null;
  }
  ended.addEventListener('abort', () => stage.destroy());
  holdBackdrop(ended)({ music: 'space', ambience: 'space', samples: SPACE_SAMPLES });
  const listener = onlooker === 'public' ? null : onlooker;

  const view = signal(opening);
  const log = signal<readonly LogLine[]>([]);
  const tray = signal<LogLine | null>(null);
  let shown = 0;
  let skipping = false;

  function cutTo(fight: Fight, moves: number): void {
    shown = moves;
    const glimpses = Array.from({ length: moves }, (_, move) => fight.glimpses(onlooker, move));
    const events = glimpses.flat().map(({ event }) => event);
    const lines = events.flatMap((event) => lineFor(event, 0, encounter) ?? []);
    batch(() => {
      view.value = fight.view(onlooker, moves);
      log.value = lines.map((line, index) => ({ ...line, index }));
      tray.value = null;
    });
    stage.cut(view.value);
  }

  /** Of all that is skipped, only the ending is heard. */
  function skipTo(fight: Fight, moves: number): void {
    const ending = fight.glimpses(onlooker, moves - 1).find(({ event }) => event.type === 'ended');
    if (ending) look?.sounds(ending, listener).forEach(play);
    cutTo(fight, moves);
  }

  async function playTo(fight: Fight, moves: number): Promise<void> {
    skipping = false;
    for (; shown < moves; shown++) {
      for (const glimpse of fight.glimpses(onlooker, shown)) {
        const { speed } = settings.value;
        if (ended.aborted) return;
        if (skipping || speed === 'instant') return skipTo(fight, moves);
        const line = lineFor(glimpse.event, log.value.length, encounter);
        batch(() => {
          view.value = glimpse.after;
          if (line) log.value = [...log.value, line];
          if (line?.steps.length) tray.value = line;
        });
        for (const sound of atSpeed(look?.sounds(glimpse, listener) ?? [], speed)) play(sound);
        await Promise.all([
          stage.play(glimpse, speed),
          line?.steps.length && beat(readingTime(line)),
        ]);
      }
    }
    tray.value = null;
  }

  return {
    stage,
    view,
    log,
    tray,
    captions,
    cutTo,
    playTo,
    skip() {
      skipping = true;
    },
  };
}
