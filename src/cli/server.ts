import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import serveStatic from 'serve-static';

const BAD_REQUEST = 400;
const NOT_FOUND = 404;

/** The build names these by their contents. Any other file may change under the same name. */
const HASHED = /^\/assets\//;

function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  // They may describe a file that is not being sent after all.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status).end();
}

/** Serves the files of one folder, less its dotfiles, to this computer alone. */
export async function serve(folder: string, port: number): Promise<Server> {
  const lasting = serveStatic(folder, { redirect: false, maxAge: '1y', immutable: true });
  // Two releases of a file can share a size and a date, so neither may vouch for a kept copy.
  const fresh = serveStatic(folder, { redirect: false, etag: false, lastModified: false });
  const server = createServer((request, response) => {
    const send = HASHED.test(request.url ?? '') ? lasting : fresh;
    try {
      send(request, response, (error) => refuse(response, error?.status ?? NOT_FOUND));
    } catch {
      // It throws on an address that cannot be parsed.
      refuse(response, BAD_REQUEST);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
