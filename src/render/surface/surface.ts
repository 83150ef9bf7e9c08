import type Phaser from 'phaser';
import type { StageOptions } from '../stage.ts';
import { startGame, stopGame } from './game.ts';
import { type Pace, paceLoop } from './pacer.ts';

type Renderer = StageOptions['renderer'];

/** Makes a scene's layers, and gives the function that draws a frame with them. */
export type Painter = (scene: Phaser.Scene) => (now: number) => Pace;

/** Milliseconds that a lost context has to come back in. */
const PATIENCE = 2000;
/** A graphics card that loses its context this often is not asked again. */
const MOST_LOSSES = 3;

/** Somewhere to draw, which outlasts the loss of its canvas's context. */
export interface Surface {
  /** Holds whichever canvas is in use, so listen for the pointer here. */
  readonly element: HTMLElement;
  /** Starts drawing. The painter is called again for each new canvas. */
  paint(painter: Painter): void;
  /** Asks for a frame. */
  wake(): void;
}

/** Starts Phaser on a new canvas, with Canvas if WebGL is not to be had. */
function openScene(renderer: Renderer): Promise<Phaser.Scene> {
  const canvas = document.createElement('canvas');
  canvas.style.position = 'absolute';
  const started = startGame(canvas, renderer);
  return renderer === 'canvas' ? started : started.catch(() => openScene('canvas'));
}

function onEither(
  canvas: HTMLCanvasElement,
  change: 'lost' | 'restored',
  listener: () => void,
  signal: AbortSignal,
): void {
  for (const name of [`webglcontext${change}`, `context${change}`])
    canvas.addEventListener(name, listener, { signal });
}

function comesBack(canvas: HTMLCanvasElement): Promise<boolean> {
  const waited = AbortSignal.timeout(PATIENCE);
  return new Promise((resolve) => {
    onEither(canvas, 'restored', () => resolve(true), waited);
    waited.addEventListener('abort', () => resolve(false));
  });
}

/**
 * Fills `parent` until `ended`. Phaser would restore lost textures from the canvases that they were
 * painted on, but a graphics card's reset wipes those too. So everything is painted afresh.
 */
export async function createSurface(
  parent: HTMLElement,
  renderer: Renderer,
  ended: AbortSignal,
): Promise<Surface> {
  const element = document.createElement('div');
  // Out of the flow, so that its size never feeds back into its parent's.
  element.style.cssText = 'position: absolute; inset: 0; touch-action: none; user-select: none';
  const first = await openScene(renderer);
  parent.prepend(element);
  ended.addEventListener('abort', () => element.remove());
  let losses = 0;
  let wake = (): void => {};

  function paintOn(scene: Phaser.Scene, painter: Painter): void {
    const { game } = scene;
    const { canvas } = game;
    const lifetime = new AbortController();
    const { signal } = lifetime;

    function end(): void {
      lifetime.abort();
      // A callback may have ended it from the middle of one of Phaser's frames.
      queueMicrotask(() => stopGame(game));
    }

    async function replace(): Promise<void> {
      lifetime.abort();
      game.loop.sleep();
      const isTrusted = (await comesBack(canvas)) && ++losses < MOST_LOSSES;
      stopGame(game);
      if (!ended.aborted) paintOn(await openScene(isTrusted ? renderer : 'canvas'), painter);
    }

    if (ended.aborted) {
      end();
      return;
    }
    element.replaceChildren(canvas);
    wake = paceLoop(scene, painter(scene), signal);
    ended.addEventListener('abort', end, { signal });
    onEither(canvas, 'lost', replace, signal);
  }

  return { element, paint: (painter) => paintOn(first, painter), wake: () => wake() };
}
