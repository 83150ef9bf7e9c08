import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { serve } from '../../../src/cli/server.ts';
import { findChromium } from '../../e2e/chromium.ts';
import {
  reportFirefights,
  reportIdle,
  reportLeftovers,
  reportWeight,
  type Visit,
} from './report.ts';

const FOLDER = 'tests/bench/dist/game';
const WINDOW = { width: 1440, height: 900 };
const REPORTS = { play: [reportWeight, reportIdle, reportFirefights], heap: [reportLeftovers] };

/** Builds the game, and measures it in a headless Chromium that has no graphics card. */
export async function reportBrowser(part: keyof typeof REPORTS): Promise<string> {
  await build({ logLevel: 'error', build: { outDir: FOLDER } });
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = await serve(FOLDER, 0);
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const visit: Visit = async (measure, viewport = WINDOW) => {
    // The offline copy is fetched behind the player's back, and nothing waits for it.
    const page = await browser.newPage({ baseURL, viewport, serviceWorkers: 'block' });
    return measure(page).finally(() => page.close());
  };
  try {
    const reports = [`Chromium ${browser.version()}`];
    for (const report of REPORTS[part]) reports.push(await report(visit));
    return reports.join('\n\n');
  } finally {
    await browser.close();
    server.close();
  }
}
