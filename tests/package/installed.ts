import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import manifest from '../../package.json' with { type: 'json' };

const TSC = `node "${resolve('node_modules/typescript/bin/tsc')}" --strict --target es2022 --lib es2022`;

/** Installs the package in an empty folder, from wherever `source` says, and uses it as a stranger would. */
export function testInstalled(source: (folder: string) => string): void {
  const folder = mkdtempSync(join(tmpdir(), 'third-law-'));
  const installed = join(folder, 'node_modules/third-law');
  const run = (line: string) => execSync(line, { cwd: folder, encoding: 'utf8' });
  const thirdLaw = (line: string) => run(`${join('node_modules/.bin/third-law')} ${line}`);

  before(() => {
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    run(`npm install --loglevel error --prefer-offline --no-audit --no-fund "${source(folder)}"`);
  });
  after(() => rmSync(folder, { recursive: true }));

  test('it ships its licences, and neither its source nor its tools', () => {
    for (const file of ['LICENSE', 'dist/licences.md', 'docs/credits.md', 'assets/icons/README.md'])
      assert.ok(existsSync(join(installed, file)), file);
    const notices = readFileSync(join(installed, 'dist/licences.md'), 'utf8');
    for (const holder of ['Third Law contributors', 'B612', 'Lorc', 'Google', 'Python Software'])
      assert.ok(notices.includes(holder), holder);
    for (const file of ['src', 'tests', '../tsx', '../vite', '../phaser'])
      assert.ok(!existsSync(join(installed, file)), file);
    assert.equal(thirdLaw('--version').trim(), manifest.version);
  });

  test('third-law serves the game and its script', { timeout: 120_000 }, async (context) => {
    const program = join(installed, manifest.bin['third-law']);
    const server = spawn(process.execPath, [program, '--no-open', '--port', '0'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    context.after(() => server.kill());
    const [line] = await once(createInterface(server.stdout), 'line');
    const [address] = /http:\S+/.exec(line);
    const page = await (await fetch(address)).text();
    const [, path] = /<script[^>]* src="([^"]+)"/.exec(page);
    const script = await fetch(new URL(path, address));
    assert.match(script.headers.get('content-type'), /javascript/);
    assert.equal(await script.text(), readFileSync(join(installed, 'dist', path), 'utf8'));
    assert.equal((await fetch(`${address}package.json`)).status, 404);
  });

  test('third-law sim plays battles on two threads', () => {
    const line = 'sim --scenario cargo-bay --ai normal,rush --battles 2 --jobs 2 --json';
    const { wins, draws, refused } = JSON.parse(thirdLaw(line));
    assert.deepEqual([wins[0] + wins[1] + draws, refused], [2, 0]);
  });

  test('the README’s example compiles strictly, and plays a battle', () => {
    const [, example] = /```ts\r?\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
    writeFileSync(join(folder, 'example.ts'), example);
    // With nothing else declared, the types are seen to need neither Node's nor a browser's.
    writeFileSync(
      join(folder, 'log.d.ts'),
      'declare const console: { log(...all: unknown[]): void };',
    );
    run(`${TSC} --module preserve --moduleResolution bundler --noEmit example.ts log.d.ts 1>&2`);
    run(`${TSC} --module nodenext example.ts log.d.ts 1>&2`);
    assert.match(run('node example.js'), /Round 2\n.*The battle is over\.\n.*winner: [01]/s);
  });
}
