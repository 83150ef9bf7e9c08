import { defineConfig } from 'vite';

// The game and its peers are all measured as they ship: bundled, in production mode.
export default defineConfig({
  logLevel: 'error',
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true, external: ['@playwright/test', 'vite'] },
  build: {
    ssr: true,
    outDir: 'tests/bench/dist',
    rollupOptions: {
      input: ['main', 'racer', 'previewer'].map((entry) => `tests/bench/${entry}.ts`),
    },
  },
});
