import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** In bytes, gzipped. */
export const BUDGETS = { menu: 150_000, battle: 1_500_000 } as const;

/** The gzipped size of each file that a first visit has asked for by then, by its address. */
export type Weights = Readonly<Record<keyof typeof BUDGETS, ReadonlyMap<string, number>>>;

/** Milliseconds without a request, after which a battle is taken to have all that it wants. */
const QUIET_TIME = 1500;

export function totalOf(files: ReadonlyMap<string, number>): number {
  return [...files.values()].reduce((sum, size) => sum + size, 0);
}

/** Runs in the page. Gives all that it has asked for once the title is whole, with fonts and pictures. */
function watchTitle(): Promise<string[]> {
  const parts = ['.way', '.backdrop', '.title-art canvas'];
  return new Promise((resolve) => {
    const changes = new MutationObserver(async () => {
      if (!parts.every((part) => document.querySelector(part))) return;
      changes.disconnect();
      // Fonts are asked for only when text is laid out.
      document.body.getBoundingClientRect();
      await document.fonts.ready;
      const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
      const linked = [...document.querySelectorAll('link')].map(({ href }) => href);
      resolve([location.href, ...fetched, ...linked]);
    });
    changes.observe(document, { subtree: true, childList: true });
  });
}

async function weigh(page: Page, addresses: readonly string[]): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (const address of new Set(addresses.filter((each) => each.startsWith('http')))) {
    const response = await page.request.get(address, { failOnStatusCode: true });
    sizes.set(address, gzipSync(await response.body()).length);
  }
  return sizes;
}

/** Comes to the title as a new player, waits for its battle, then presses Play and Begin. */
export async function weighFirstVisit(page: Page): Promise<Weights> {
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.addInitScript(`window.titleFiles = (${watchTitle})()`);
  await page.goto('./');
  const menu = await page.evaluate<string[]>('titleFiles');
  await page.locator('.title-board[data-shown="true"] canvas').waitFor();
  await page.getByRole('button', { name: /^Play/ }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
  await page.locator('main[data-phase="orders"]').waitFor();
  for (let count = 0; count < asked.length; await page.waitForTimeout(QUIET_TIME))
    count = asked.length;
  return { menu: await weigh(page, menu), battle: await weigh(page, [...menu, ...asked]) };
}
