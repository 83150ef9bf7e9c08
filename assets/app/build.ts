import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../../tests/e2e/chromium.ts';

const icon = readFileSync(new URL('../icon.svg', import.meta.url), 'utf8');

/** A launcher that cuts its own shape needs a full square, with the figure well inside it. */
const ICONS = [
  { file: 'icon-192.png', size: 192, margin: 0 },
  { file: 'icon-512.png', size: 512, margin: 0 },
  { file: 'icon-maskable.png', size: 512, margin: 64 },
  { file: 'apple-touch-icon.png', size: 180, margin: 12 },
];

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { file, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const ground = margin > 0 ? '#0c131c' : 'none';
  await page.setContent(
    `<!doctype html><body style="display: grid; margin: ${margin}px; background: ${ground}">${icon}`,
  );
  const path = fileURLToPath(new URL(`files/${file}`, import.meta.url));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
