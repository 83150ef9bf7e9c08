import Phaser from 'phaser';
import type { Point } from '../../grid/square.ts';
import type { Size } from '../camera/size.ts';
import type { Box } from '../geometry.ts';
import type { StageOptions } from '../stage.ts';

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** Starts Phaser on a canvas, and gives its one scene. The world's unit is a square. */
export function startGame(
  canvas: HTMLCanvasElement,
  renderer: StageOptions['renderer'],
): Promise<Phaser.Scene> {
  const usesWebGl = renderer === 'webgl' || (renderer === 'auto' && hasGraphicsCard());
  return new Promise((resolve) => {
    new Phaser.Game({
      type: usesWebGl ? Phaser.WEBGL : Phaser.CANVAS,
      canvas,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      // Smoothing assumes a steady loop, and this one sleeps.
      fps: { smoothStep: false },
      scale: { mode: Phaser.Scale.NONE, parent: null, width: 1, height: 1, expandParent: false },
      // The backdrop covers everything, and every edge is smoothed in its own texture.
      render: { clearBeforeRender: false, antialiasGL: false },
      scene: {
        create(this: Phaser.Scene): void {
          resolve(this);
        },
      },
    });
  });
}

export function stopGame(game: Phaser.Game): void {
  const { renderer } = game;
  const gl = renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer ? renderer.gl : null;
  game.destroy(true);
  // Phaser only tears down on its next step, which a sleeping loop would never take.
  game.step(0, 0);
  if (gl) release(gl);
}

/** WebGL in software is several times slower than Canvas. */
function hasGraphicsCard(): boolean {
  const probe = document.createElement('canvas');
  const gl = probe.getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const driver = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  release(gl);
  return !SOFTWARE_DRIVERS.test(driver);
}

/** Browsers allow a page only a few WebGL contexts, and are slow to collect them. */
function release(gl: WebGLRenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

/** Sizes the canvas to the screen's own pixels, and shows the world from a corner. Returns what is visible. */
export function frameCanvas(scene: Phaser.Scene, size: Size, pixels: number, { x, y }: Point): Box {
  const [width, height] = [
    Math.round(size.width * size.ratio),
    Math.round(size.height * size.ratio),
  ];
  if (scene.scale.width !== width || scene.scale.height !== height)
    scene.scale.resize(width, height);
  scene.game.canvas.style.width = `${width / size.ratio}px`;
  scene.game.canvas.style.height = `${height / size.ratio}px`;
  scene.cameras.main.setSize(width, height).setOrigin(0).setZoom(pixels).setScroll(x, y);
  return { x, y, width: width / pixels, height: height / pixels };
}
