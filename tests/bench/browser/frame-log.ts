import type { Page } from '@playwright/test';

/** An animation frame in which a board was drawn. */
export interface Frame {
  readonly time: number;
  /** Milliseconds since the frame before, or null if the loop slept in between. */
  readonly gap: number | null;
}

/** Runs in the page. It watches the browser's own calls, so nothing rests on what the game says. */
function logFrames(): Frame[] {
  const frames: Frame[] = [];
  let hasDrawn = false;
  let running: number | null = null;
  const drawings = [
    [CanvasRenderingContext2D, 'drawImage'],
    [WebGLRenderingContext, 'drawArrays'],
    [WebGLRenderingContext, 'drawElements'],
  ] as const;
  for (const [{ prototype }, name] of drawings) {
    const draw = prototype[name];
    prototype[name] = function (...given) {
      hasDrawn ||= this.canvas.isConnected;
      return draw.apply(this, given);
    };
  }
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const askedIn = running;
    return request((time) => {
      [running, hasDrawn] = [time, false];
      callback(time);
      running = null;
      if (hasDrawn) frames.push({ time, gap: askedIn === null ? null : time - askedIn });
    });
  };
  return frames;
}

/** Starts the log, before the page is opened. What it returns takes the frames since it last did. */
export async function watchFrames(page: Page): Promise<() => Promise<Frame[]>> {
  await page.addInitScript(`window.frameLog = (${logFrames})()`);
  return () => page.evaluate<Frame[]>('frameLog.splice(0)');
}
