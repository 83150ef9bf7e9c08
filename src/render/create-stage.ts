import { createCamera } from './camera/camera.ts';
import { frameChoice } from './camera/interest.ts';
import { watchPointer } from './camera/pointer.ts';
import { sizeOf, watchSize } from './camera/size.ts';
import { toScreen } from './camera/view.ts';
import { STENCIL_FONT } from './deck/index.ts';
import { takeAim } from './motion/aim.ts';
import { turnFloaters } from './motion/floating.ts';
import { createPlayer } from './motion/player.ts';
import { createTheatre, sweep } from './motion/theatre.ts';
import type { DangerMap, Overlay, Stage, StageOptions } from './stage.ts';
import { startGame, stopGame } from './surface/game.ts';
import { createLayers } from './surface/layers.ts';
import { type Pace, paceLoop } from './surface/pacer.ts';

/** Puts the board on screen, filling `options.parent`. */
export async function createStage(options: StageOptions): Promise<Stage> {
  const { parent, picture, insets, look, reducedMotion } = options;
  const canvas = document.createElement('canvas');
  // Out of the flow, so that its size never feeds back into its parent's.
  canvas.style.cssText = 'position: absolute; touch-action: none; user-select: none';
  // A font that will not load costs only the stencils' lettering.
  await Promise.allSettled([document.fonts.load(STENCIL_FONT)]);
  const scene = await startGame(canvas, options.renderer);
  const { game } = scene;
  parent.prepend(canvas);

  const lifetime = new AbortController();
  const { signal } = lifetime;
  const theatre = createTheatre(picture);
  let overlay: Overlay = {};
  let dangerMap: DangerMap | null = null;
  let cameraMoved = false;
  let isInstant = false;
  let lastFrame = performance.now();
  let lastStir = lastFrame;

  const wake = paceLoop(scene, drawFrame, signal);
  const lead = picture.figures.find(({ id }) => id === picture.active) ?? picture.figures[0];
  const opening = { lead: lead?.at, isTouched: matchMedia('(pointer: coarse)').matches };
  const camera = createCamera({ ...sizeOf(parent), insets, board: picture.board }, opening, () => {
    cameraMoved = true;
    wake();
  });
  const pointer = watchPointer(canvas, camera, options, signal);
  const drawLayers = createLayers(scene, camera, { ...look, objectives: picture.objectives });
  const player = createPlayer(theatre, {
    reducedMotion,
    wake: stir,
    follow: (squares) => (pointer.isDragging() ? 0 : camera.follow(squares, !reducedMotion)),
  });
  watchSize(parent, camera.reframe, signal);

  function stir(): void {
    lastStir = performance.now();
    wake();
  }

  function drawFrame(now: number): Pace {
    const isGliding = camera.advance(now);
    if (cameraMoved) {
      cameraMoved = false;
      options.onCamera();
      pointer.refreshHover();
    }
    const isPlaying = sweep(theatre, now);
    const isTurning =
      !reducedMotion && !isInstant && turnFloaters(theatre, now - lastFrame, now - lastStir);
    lastFrame = now;
    const isUnfinished = drawLayers(theatre, overlay, dangerMap, now);
    if (isGliding || isPlaying || isUnfinished) return 'full';
    return isTurning ? 'slow' : 'rest';
  }

  return {
    show: player.show,
    play(moment, upcoming, speed) {
      isInstant = speed === 'instant';
      return player.play(moment, upcoming, speed);
    },
    setOverlay(next) {
      frameChoice(camera, theatre.picture, [overlay, next], !reducedMotion && !isInstant);
      takeAim(theatre, next.shot, performance.now(), reducedMotion || isInstant);
      overlay = next;
      stir();
    },
    setDangerMap(next) {
      dangerMap = next;
      stir();
    },
    setInsets: (next) => camera.reframe({ insets: next }),
    reveal: (squares) => camera.reveal(squares, !reducedMotion && !isInstant),
    pan: (x, y) => camera.drag({ x: -x, y: -y }),
    zoom: (factor) => camera.zoom(factor),
    fit: camera.fit,
    screenPoint: (point) => toScreen(camera.view(), point),
    clearMarks() {
      theatre.marks = [];
      theatre.effects = [];
      wake();
    },
    destroy() {
      if (signal.aborted) return;
      lifetime.abort();
      player.stop();
      canvas.remove();
      // A callback may have called this from the middle of one of Phaser's frames.
      queueMicrotask(() => stopGame(game));
    },
  };
}
