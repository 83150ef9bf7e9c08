import { defineConfig } from 'vite';

// The library and the command line, as JavaScript. The packages in `dependencies` stay outside.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
