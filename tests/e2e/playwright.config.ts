import { defineConfig } from '@playwright/test';
import { findChromium } from './chromium.ts';

const port = Number(process.env.TEST_PORT ?? 4179);

export default defineConfig({
  outputDir: '../../test-results',
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium() },
  },
  webServer: { command: `npm run -s cli -- play --no-open --port ${port}`, cwd: '../..', port },
});
