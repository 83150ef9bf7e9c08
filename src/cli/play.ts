import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../library/input-error.ts';
import { wholeNumber } from './arguments.ts';

/** Saves and settings are stored by address, so the port stays the same whenever it can. */
const USUAL_PORT = 4173;
const ANY_PORT = 0;

/** The package's own name leads to its root, from the source and from the built files alike. */
function gameFolder(): string {
  return join(createRequire(import.meta.url).resolve('third-law/package.json'), '../dist');
}

async function play(options: { readonly port?: number; readonly open: boolean }): Promise<void> {
  const folder = gameFolder();
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError('the game is not built yet: run "npm run build"');
  // Loaded only here, so that the other commands start sooner.
  const [{ serve }, { default: open }] = await Promise.all([import('./server.ts'), import('open')]);
  const server = await serve(folder, options.port ?? USUAL_PORT).catch(
    ({ code, message }: NodeJS.ErrnoException) => {
      if (options.port === undefined) {
        console.error(
          `Port ${USUAL_PORT} is not free. Games saved there will not be seen on another.`,
        );
        return serve(folder, ANY_PORT);
      }
      throw new InputError(
        code === 'EADDRINUSE' ? `port ${options.port} is in use: choose another` : message,
      );
    },
  );
  const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
  console.log(`Third Law is at ${address} (Ctrl+C stops it)`);
  if (!options.open) return;
  const sayNotOpened = (): void =>
    console.error('No browser could be opened. Visit that address in yours.');
  await open(address).then((browser) => browser.on('error', sayNotOpened), sayNotOpened);
}

export function playCommand(): Command {
  return new Command('play')
    .description('serve the built game on this computer, and open it')
    .option(
      '--port <n>',
      `the port (default: ${USUAL_PORT}, or a free one)`,
      wholeNumber(0, 65_535),
    )
    .option('--no-open', 'do not open a browser')
    .action(play);
}
