import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the built game work from any folder of any host.
  base: './',
  build: {
    // Phaser is one large chunk, which is fetched only when a battle starts.
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'licences.md' },
  },
  worker: { format: 'es' },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Loading the source afresh for each file would take longer than most of the tests.
    isolate: false,
    unstubGlobals: true,
  },
});
