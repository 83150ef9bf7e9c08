import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The shell comes first, since a whole browser builds a window and its toolbars for every test.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser named by CHROMIUM_PATH, or else one on PATH. Undefined leaves it to Playwright. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((path) => existsSync(path));
}
