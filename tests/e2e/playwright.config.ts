import { defineConfig } from '@playwright/test';
import { findChromium } from './chromium.ts';

const port = Number(process.env.TEST_PORT ?? 4179);

export default defineConfig({
  outputDir: '../../test-results',
  // One more than the cores of a small machine, since a test often waits for a frame.
  workers: 3,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1440, height: 900 },
    // The layout is the same, with a quarter of the pixels to paint without a graphics card.
    deviceScaleFactor: 0.5,
    // Each test would fetch the whole game. Those of playing offline allow it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: ['--audio-buffer-size=8192'] },
  },
  webServer: { command: `npm run -s cli -- play --no-open --port ${port}`, cwd: '../..', port },
});
