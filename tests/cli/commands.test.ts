import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { generateScenario } from '../../src/scenario/generate/index.ts';
import { run } from './in-process.ts';

const BUNDLED = 'node_modules/.cache/third-law-cli';

// Input, threads and the exit status need a process, and one takes seconds to start from the source.
beforeAll(
  () =>
    build({
      configFile: false,
      logLevel: 'warn',
      ssr: { noExternal: true },
      build: {
        ssr: 'src/cli/main.ts',
        outDir: BUNDLED,
        rollupOptions: { output: { entryFileNames: 'main.mjs', chunkFileNames: '[name].mjs' } },
      },
    }),
  60_000,
);

const FROM_SOURCE = ['--import', 'tsx', 'src/cli/main.ts'];

function launch(line: string, input = '', program = [`${BUNDLED}/main.mjs`]) {
  const command = [...program, ...line.split(' ')];
  return spawnSync(process.execPath, command, { input, encoding: 'utf8' });
}

const json = async (line: string) => JSON.parse((await run(`${line} --json`)).stdout);
const launchedJson = (line: string, program?: string[]) =>
  JSON.parse(launch(`${line} --json`, '', program).stdout);

test('list names the scenarios and the rules', async () => {
  const { scenarios, rules } = await json('list');
  expect(scenarios.slice(0, 5)).toMatchObject([
    { id: 'cargo-bay', rulesets: ['fused', 'quality', 'd20', '2d6'], zeroG: true },
    { id: 'spin-deck', zeroG: false },
    { id: 'hull-walk', zeroG: true },
    { id: 'dead-ship', zeroG: true },
    { id: 'landing-pad', rulesets: ['quality'], zeroG: false },
  ]);
  expect(rules).toEqual(expect.arrayContaining(['fused.shot', 'quality.rally']));
});

test('odds answers in JSON, and for people', async () => {
  expect(await json('odds quality.override quality=8')).toEqual({
    odds: { acts: 0.75, freezes: 0.25 },
  });
  expect((await run('odds quality.override quality=8')).stdout).toMatch(/acts +75/);
});

test('odds --batch answers each line, good or bad', () => {
  const good = '{"rule": "quality.override", "input": {"quality": 4}}';
  const { stdout } = launch(
    'odds --batch',
    `\uFEFF${good}\r\n\r\n{"rule": "nope"}\nrubbish\n${good}`,
  );
  const answers = stdout.trim().split('\n').map(JSON.parse);
  expect(answers.map(Object.keys)).toEqual([['odds'], ['error'], ['error'], ['odds']]);
});

test('roll uses the dice it is given, or a seed', async () => {
  const rally = 'roll quality.rally quality=8 leadership=2';
  expect(String((await json(`${rally} --dice 5`)).outcome)).toBe('2');
  expect(await json(`${rally} --seed 9`)).toEqual(await json(`${rally} --seed 9`));
});

test('sim plays a new map for each battle, and saves the last for check to read', async () => {
  const file = join(mkdtempSync(join(tmpdir(), 'third-law-')), 'last.json');
  const sim = `sim --scenario Random --map Small,ship --ai rush,rush --battles 2 --seed 4 --jobs 1`;
  expect(await json(`${sim} --save ${file}`)).toMatchObject({ battles: 2, refused: 0 });
  const { map } = generateScenario({ seed: 5, kind: 'ship', size: 'small' });
  expect(await json(`check ${file}`)).toEqual({ file, kind: 'save', warnings: [], terrain: map });
});

test('check goes on past a bad file, and exits 2', () => {
  const { stdout, stderr, status } = launch('check nowhere.json maps/cargo-bay.json');
  expect(stderr).toBe('error: nowhere.json: there is no such file or folder\n');
  expect([stdout, status]).toEqual([expect.stringContaining('a scenario, "Cargo Bay"'), 2]);
});

test('sim gives the same results whatever --jobs, bundled or from the source', () => {
  const line = 'sim --scenario tests/fixtures/scenario-v1.json --ai normal,rush --battles 4 --swap';
  const runs = [launchedJson(`${line} --jobs 1`), launchedJson(line, FROM_SOURCE)];
  const [one, other] = runs.map(({ seconds, decisionMs, ...results }) => {
    expect(decisionMs.map(Object.keys)).toEqual(Array(2).fill(['p50', 'p95', 'max']));
    return results;
  });
  expect(other).toEqual(one);
  expect(one.wins[0] + one.wins[1] + one.draws).toBe(4);
  expect(one.refused).toBe(0);
});

test('sim shows people the intervals, losses, lengths and each player’s actions', async () => {
  const { stdout } = await run(
    'sim --scenario spin-deck --ai rush,camp --battles 2 --swap --jobs 1',
  );
  expect(stdout).toMatch(/rush \(first\) +\d +[\d.]+% +[\d.]+% to [\d.]+% +[█·]{30}/);
  expect(stdout).toMatch(
    /fielded +lost +to own drift\n +rush \(first\) +\d+ +\d+ +[\d.]+% +0 +0.0%/,
  );
  expect(stdout).toMatch(/Length in rounds\n +\d+/);
  expect(stdout).toMatch(
    /Actions\n +rush \(first\) +camp \(second\)\n +[a-z-]+( +\d+ +[\d.]+%){2}/,
  );
});

test.each([
  ['fly', 'unknown command'],
  ['odds nope', 'there is no rule "nope"'],
  ['odds quality.rally quality=7 leadership=2', 'quality'],
  ['roll quality.override quality=8 --dice 9', 'cannot show 9'],
  ['sim --scenario nowhere --ai normal,rush --battles 1', 'cargo-bay, spin-deck, hull-walk'],
  ['sim --scenario package.json --ai normal,rush --battles 1', 'not a scenario'],
  ['sim --scenario cargo-bay --ai normal --battles 1', 'two players'],
  ['sim --scenario random --map half-zero-g --ai rush,rush --battles 6', 'a multiple of 4, not 6'],
  ['play --port 70000', 'from 0 to 65535'],
])('"%s" exits 2 and names the cause', async (line, cause) => {
  const { status, stdout, stderr } = await run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(['dogfight', 'ship-duel'])('list names %s, and sim plays and saves it', async (id) => {
  expect((await json('list')).scenarios).toContainEqual(
    expect.objectContaining({ id, kind: 'space', game: id, zeroG: false }),
  );
  const file = join(mkdtempSync(join(tmpdir(), 'third-law-')), 'last.json');
  const sim = `sim --scenario ${id} --ai rush,random --battles 2 --swap`;
  const { seconds: _, decisionMs: __, ...results } = await json(`${sim} --jobs 1 --save ${file}`);
  expect(results).toMatchObject({ battles: 2, refused: 0 });
  expect(results.shots).toBeGreaterThan(0);
  expect(launchedJson(`${sim} --jobs 2`)).toMatchObject(results);
  expect(await json(`check ${file}`)).toMatchObject({ kind: 'save', warnings: [] });
  expect(await run(`${sim} --ruleset fused`)).toMatchObject({ status: 2, stdout: '' });
});
