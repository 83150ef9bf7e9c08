import type { Scenery } from '../../scenario/look.ts';
import type { Glimpse } from '../../space/fight.ts';
import type { FightState } from '../../space/game.ts';
import type { FightCommand } from '../../space/prompt.ts';
import { sizeOf, watchSize } from '../camera/size.ts';
import { FAST_RATE } from '../motion/player.ts';
import type { Insets, Speed, StageOptions } from '../stage.ts';
import { createBackdrop } from '../surface/backdrop.ts';
import { frameCanvas } from '../surface/game.ts';
import { DEPTHS } from '../surface/plate.ts';
import { createStamps } from '../surface/stamps.ts';
import { createSurface } from '../surface/surface.ts';
import { type Caption, type Scene, SHORTER_SIDE } from './scene.ts';

interface SpaceStageOptions extends Pick<StageOptions, 'parent' | 'insets' | 'renderer'> {
  readonly scene: Scene;
  readonly scenery: Scenery;
  /** Gets each frame's captions, with their points in CSS pixels from the parent's corner. */
  onCaptions(captions: readonly Caption[]): void;
}

/** A fight in space on screen. */
export interface SpaceStage {
  cut(view: FightState): void;
  /** Settles when the next event may begin. */
  play(glimpse: Glimpse, speed: Exclude<Speed, 'instant'>): Promise<void>;
  aim(view: FightState, command: FightCommand | null): void;
  setInsets(insets: Insets): void;
  destroy(): void;
}

/** Runs a scene on Phaser, filling `options.parent`. */
export async function createSpaceStage(options: SpaceStageOptions): Promise<SpaceStage> {
  const { parent, scene } = options;
  const lifetime = new AbortController();
  const { paint, wake } = await createSurface(parent, options.renderer, lifetime.signal);
  let { insets } = options;
  let viewport = sizeOf(parent);
  let epoch = { clock: 0, time: performance.now(), rate: 1 };
  const clockAt = (time: number): number => epoch.clock + (time - epoch.time) * epoch.rate;

  paint((phaser) => {
    const backdrop = createBackdrop(phaser, options.scenery);
    const stamps = createStamps(phaser);
    const stamp = stamps.layer(DEPTHS.pieces);
    return (now) => {
      const { width, height, ratio } = viewport;
      const across = Math.max(1, width - insets.left - insets.right);
      const down = Math.max(1, height - insets.top - insets.bottom);
      const pixels = Math.max(1, Math.round((Math.min(across, down) * ratio) / SHORTER_SIDE));
      const unit = pixels / ratio;
      const corner = { x: -(insets.left + across / 2) / unit, y: -(insets.top + down / 2) / unit };
      const shot = { pixels, steady: true, visible: frameCanvas(phaser, viewport, pixels, corner) };
      stamps.begin(shot);
      backdrop(shot);
      const size = { x: across / unit, y: down / unit };
      const { pace, captions } = scene.draw({ stamp, size, clock: clockAt(now) });
      options.onCaptions(
        captions.map((caption) => {
          const { x, y } = caption.at;
          return { ...caption, at: { x: (x - corner.x) * unit, y: (y - corner.y) * unit } };
        }),
      );
      return pace;
    };
  });
  watchSize(
    parent,
    (size) => {
      viewport = size;
      wake();
    },
    lifetime.signal,
  );

  return {
    cut(view) {
      scene.cut(view);
      wake();
    },
    async play(glimpse, speed) {
      const time = performance.now();
      epoch = { time, clock: clockAt(time), rate: speed === 'fast' ? FAST_RATE : 1 };
      const wait = scene.begin(glimpse, epoch.clock) / epoch.rate;
      wake();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    },
    aim(view, command) {
      scene.aim(view, command);
      wake();
    },
    setInsets(next) {
      insets = next;
      wake();
    },
    destroy: () => lifetime.abort(),
  };
}
