import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../src/cli/server.ts';

const root = mkdtempSync(join(tmpdir(), 'third-law-'));
const FILES = {
  'game/index.html': 'the game',
  'game/sw.js': 'first',
  'game/manifest.webmanifest': '{}',
  'game/assets/main-1a2b.js': 'script',
  'game/assets/shot-1a2b.mp3': '0123456789',
  'game/assets/type-1a2b.woff2': 'font',
  'game/.hidden': 'secret',
  'game/.folder/inside.txt': 'secret',
  'game-beside/outside.txt': 'secret',
  'outside.txt': 'secret',
};
let server: Server;

beforeAll(async () => {
  for (const [name, contents] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), contents);
  }
  server = await serve(join(root, 'game'), 0);
});

afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

/** Sends the path as it is written, where `fetch` would tidy it first. */
async function ask(path, headers = {}) {
  const { address: host, port } = server.address();
  const [response] = await once(get({ host, port, path, headers, agent: false }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('it listens on this computer alone', () => {
  expect(server.address().address).toBe('127.0.0.1');
});

test.each([
  ['/?scenario=cargo-bay', 'text/html'],
  ['/sw.js', 'text/javascript'],
  ['/manifest.webmanifest', 'application/manifest+json'],
  ['/assets/main-1a2b.js', 'text/javascript'],
  ['/assets/shot-1a2b.mp3', 'audio/mpeg'],
  ['/assets/type-1a2b.woff2', 'font/woff2'],
])('%s is served as %s', async (path, type) => {
  const { status, headers } = await ask(path);
  expect([status, headers['content-type'].split(';')[0]]).toEqual([200, type]);
});

test('only a file named by its contents may be kept, so a service worker is never stale', async () => {
  expect((await ask('/assets/main-1a2b.js')).headers['cache-control']).toContain('immutable');
  for (const path of ['/', '/sw.js', '/manifest.webmanifest']) {
    const { headers } = await ask(path);
    expect(headers['cache-control']).toBe('public, max-age=0');
    expect([headers.etag, headers['last-modified']]).toEqual([undefined, undefined]);
  }
  writeFileSync(join(root, 'game/sw.js'), 'later');
  const since = { 'if-modified-since': 'Fri, 01 Jan 2100 00:00:00 GMT' };
  expect((await ask('/sw.js', since)).body).toBe('later');
});

test.each([
  '/../outside.txt',
  '/assets/../../outside.txt',
  '/../game-beside/outside.txt',
  '/%2e%2e/outside.txt',
  '/..%2foutside.txt',
  '/%252e%252e/outside.txt',
  '/..\\outside.txt',
  '/..%5coutside.txt',
  `/${root}/outside.txt`,
  '/.hidden',
  '/%2ehidden',
  '/.folder/inside.txt',
  '/assets',
  '/assets/',
  '/%',
  '/%E0%A4%A',
  '/%c0%ae%c0%ae/outside.txt',
  '/index.html%00',
  '//[',
  `/${'long'.repeat(100)}`,
])('path %# is not found, and the server lives on', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: '' });
  expect((await ask('/')).body).toBe('the game');
});

test('an address that cannot be parsed is refused', async () => {
  expect((await ask('http://[')).status).toBe(400);
});

test('part of a sound can be fetched, and a range that makes no sense is refused', async () => {
  const part = (range) => ask('/assets/shot-1a2b.mp3', { range });
  expect(await part('bytes=2-4')).toMatchObject({ status: 206, body: '234' });
  expect(await part('bytes=5-2')).toMatchObject({ status: 416, body: '' });
});
