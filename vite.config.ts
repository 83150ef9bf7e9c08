import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { licences } from './packaging/licences.ts';

const offline = VitePWA({
  // `src/ui/offline` registers the worker, once the menu is in use.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Third Law',
    short_name: 'Third Law',
    description: 'Squad tactics in zero gravity, where every shot throws the shooter backwards.',
    lang: 'en-GB',
    categories: ['games'],
    background_color: '#04070b',
    theme_color: '#04070b',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*'],
    // The plugin lists the manifest itself.
    globIgnores: ['manifest.webmanifest'],
    maximumFileSizeToCacheInBytes: 8_000_000,
    // Every link is the one page with a query, and other pages of the host are not the game's.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/**
 * Phaser's published build is twice the size of its core, which holds all that the game uses. Its
 * source leaves each `typeof FLAG` for the bundler to fill in.
 */
const phaserCore: Plugin = {
  name: 'phaser-core',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^phaser$/ },
    handler: () => normalizePath(resolve('node_modules/phaser/src/phaser-core.js')),
  },
  transform: {
    filter: { id: /node_modules\/phaser\/src\// },
    handler: (code) =>
      code
        .replace(/typeof (CANVAS|WEBGL)_RENDERER/g, 'true')
        .replace(/typeof (WEBGL_DEBUG|FEATURE_\w+|PLUGIN_\w+)/g, 'false')
        .replace('global.Phaser = Phaser;', ''),
  },
};

export default defineConfig({
  // Relative addresses let the built game work from any folder of any host.
  base: './',
  publicDir: 'assets/app/files',
  plugins: [phaserCore, licences, offline],
  build: {
    // Phaser is one large chunk, which is fetched only when a battle starts.
    chunkSizeWarningLimit: 1000,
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
