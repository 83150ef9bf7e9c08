import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FILE_NAME = 'licences.md';

const read = (path: string): string => readFileSync(path, 'utf8').trim();

/** The notices that Vite does not find, by their headings. */
function otherNotices(): Record<string, string> {
  const heap = read('node_modules/heap/README.md');
  return {
    'Third Law (MIT)': read('LICENSE'),
    'game-icons.net (CC-BY-3.0)': read('assets/icons/NOTICE.txt'),
    // The service worker is bundled apart from the page.
    'Workbox (MIT)': read('node_modules/workbox-core/LICENSE'),
    // easystarjs uses this package, which keeps its licence in its README.
    'heap, a port of Python’s heapq to JavaScript (PSF)': heap.slice(heap.lastIndexOf('Ported by')),
  };
}

/** Gives the built game one file with the licence of everything in it. */
export const licences: Plugin = {
  name: 'licences',
  apply: 'build',
  config: () => ({ build: { license: { fileName: FILE_NAME } } }),
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const file = bundle[FILE_NAME];
      if (file?.type !== 'asset') throw new Error(`Vite wrote no ${FILE_NAME}`);
      const sections = Object.entries(otherNotices()).map(
        ([heading, text]) => `\n## ${heading}\n\n${text}\n`,
      );
      file.source = file.source + sections.join('');
    },
  },
};
