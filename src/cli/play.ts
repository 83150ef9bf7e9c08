import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { wholeNumber } from './arguments.ts';
import { InputError } from './input-error.ts';

/** Settings are stored by address, so the port stays the same whenever it can. */
const USUAL_PORT = 4173;
const ANY_PORT = 0;
const BUILT = new URL('../../dist/', import.meta.url);

async function serve(port: number): Promise<Server> {
  // `dev` looks for each file afresh, so a new build is served without a restart.
  const server = createServer(sirv(fileURLToPath(BUILT), { dev: true, etag: true }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}

async function play(options: { readonly port?: number; readonly open: boolean }): Promise<void> {
  if (!existsSync(new URL('index.html', BUILT)))
    throw new InputError('the game is not built yet: run "npm run build"');
  const server = await serve(options.port ?? USUAL_PORT).catch(
    ({ code, message }: NodeJS.ErrnoException) => {
      if (options.port === undefined) return serve(ANY_PORT);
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
