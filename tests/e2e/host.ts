import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const FOLDER = '/games/third-law/';
const SCRIPT = /(-[\w-]{8})\.js\b/g;

/** What another build does to a file: every script has a new name, and the page a new revision. */
function rebuilt(text: string) {
  return text
    .replaceAll(SCRIPT, '$1.next.js')
    .replace(/(url:"index\.html",revision:")/, '$1next')
    .replace('<html', '<html data-build="next"');
}

/** Serves the game at `source` from a folder of another host, which lets the browser cache nothing. */
export async function startHost(source: string) {
  let isNext = false;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, source);
    const isGone = isNext && /-[\w-]{8}\.js$/.test(pathname);
    if (isGone || !pathname.startsWith(FOLDER)) return response.writeHead(404).end();
    const file = await fetch(source + pathname.slice(FOLDER.length).replace('.next.js', '.js'));
    const type = file.headers.get('content-type') ?? '';
    const bytes = Buffer.from(await file.arrayBuffer());
    response.writeHead(file.status, { 'content-type': type, 'cache-control': 'no-store' });
    response.end(isNext && /html|javascript/.test(type) ? rebuilt(bytes.toString()) : bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    /** Puts a new version in place of the old, whose scripts are then gone. */
    release() {
      isNext = true;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
