import Phaser from 'phaser';

/** How soon a frame needs another after it. */
export type Pace = 'full' | 'slow' | 'rest';

const SLOW_FRAME_TIME = 70;

/**
 * Runs the game loop only while there is something to draw, and returns the function that wakes
 * it. Waking is cheap however often it is asked for.
 */
export function paceLoop(
  scene: Phaser.Scene,
  drawFrame: (now: number) => Pace,
  signal: AbortSignal,
): () => void {
  const { loop } = scene.game;
  let wanted = false;
  let request: number | null = null;
  let timer: number | undefined;

  function wake(): void {
    wanted = true;
    if (loop.running || request !== null || signal.aborted) return;
    // Phaser draws at once on waking, so wait for the browser's frame.
    request = requestAnimationFrame(() => {
      request = null;
      loop.wake();
    });
  }

  scene.events.on(Phaser.Scenes.Events.UPDATE, () => {
    window.clearTimeout(timer);
    wanted = false;
    const pace = drawFrame(performance.now());
    if (pace === 'full' || wanted) return;
    loop.sleep();
    if (pace === 'slow') timer = window.setTimeout(wake, SLOW_FRAME_TIME);
  });
  signal.addEventListener('abort', () => {
    window.clearTimeout(timer);
    if (request !== null) cancelAnimationFrame(request);
  });
  return wake;
}
