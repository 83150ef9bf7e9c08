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
import { createLayers, type DrawLayers } from './surface/layers.ts';
import type { Pace } from './surface/pacer.ts';
import { createSurface } from './surface/surface.ts';

/** Puts the board on screen, filling `options.parent`. */
export async function createStage(options: StageOptions): Promise<Stage> {
  const { parent, picture, insets, look, reducedMotion, isScenery = false } = options;
  // A font that will not load costs only the stencils' lettering.
  await Promise.allSettled([document.fonts.load(STENCIL_FONT)]);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const { element, paint, wake } = await createSurface(parent, options.renderer, signal);

  const theatre = createTheatre(picture);
  let overlay: Overlay = {};
  let dangerMap: DangerMap | null = null;
  let cameraMoved = false;
  let isInstant = false;
  let lastFrame = performance.now();
  let lastStir = lastFrame;
  const isAnimated = (): boolean => !reducedMotion && !isInstant;

  const lead = picture.figures.find(({ id }) => id === picture.active) ?? picture.figures[0];
  const opening = {
    lead: options.opensOn ?? lead?.at,
    isTouched: matchMedia('(pointer: coarse)').matches,
  };
  const camera = createCamera({ ...sizeOf(parent), insets, board: picture.board }, opening, () => {
    cameraMoved = true;
    wake();
  });
  const pointer = watchPointer(element, camera, options, signal);
  paint((scene) => {
    const drawLayers = createLayers(
      scene,
      camera,
      { ...look, objectives: picture.objectives },
      isScenery,
    );
    return (now) => drawFrame(drawLayers, now);
  });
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

  function drawFrame(drawLayers: DrawLayers, now: number): Pace {
    const isGliding = camera.advance(now);
    if (cameraMoved) {
      cameraMoved = false;
      options.onCamera();
      pointer.refreshHover();
    }
    const isPlaying = sweep(theatre, now);
    const isTurning = isAnimated() && turnFloaters(theatre, now - lastFrame, now - lastStir);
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
      frameChoice(camera, theatre.picture, [overlay, next], isAnimated());
      takeAim(theatre, next.shot, performance.now(), !isAnimated());
      overlay = next;
      stir();
    },
    setDangerMap(next) {
      dangerMap = next;
      stir();
    },
    setInsets: (next) => camera.reframe({ insets: next }),
    setOverhang: (next) => camera.avoid(next, isAnimated()),
    reveal: (squares) => camera.reveal(squares, isAnimated()),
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
    },
  };
}
