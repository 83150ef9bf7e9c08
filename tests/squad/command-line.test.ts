import { afterEach, expect, test, vi } from 'vitest';
import { checkFile } from '../../src/cli/files.ts';
import { loadGround } from '../../src/cli/sim/ground.ts';
import { playBattle } from '../../src/cli/sim/request.ts';
import { readSquads, withSquads } from '../../src/cli/sim/squads.ts';
import { squadCommand } from '../../src/cli/squad.ts';
import { findScenario } from '../../src/scenario/built-in.ts';
import { parseSquad } from '../../src/squad/file.ts';
import { drawn } from '../table.ts';

const FILE = 'tests/fixtures/squad-v1.json';

afterEach(() => vi.restoreAllMocks());

test('check gives a squad’s traps as warnings', async () => {
  expect(await checkFile(FILE)).toMatchObject({
    kind: 'squad',
    warnings: ['Wójcik has no airtight suit, so he would pass out in vacuum.'],
  });
});

test('a squad given as the scenario is pointed to --squads', async () => {
  await expect(loadGround(FILE, undefined, 1)).rejects.toThrow(`--squads ${FILE},stock`);
});

test.each([
  ['buy:5000', [5000, null]],
  [', BUY: 900', [null, 900]],
  [`Stock,${FILE}`, [null, { name: 'Night Shift' }]],
])('--squads "%s" is understood', async (typed, entries) => {
  expect(await readSquads(typed, drawn('0.1'))).toMatchObject(entries);
});

test.each([
  ['buy:799', 'from 800, which equips one soldier'],
  ['buy', 'a whole budget'],
  ['buy:5,000,stock', 'two at most'],
  ['maps/cargo-bay.json', 'is not a squad file'],
  ['nowhere.json', 'there is no such file'],
])('--squads "%s" is refused', async (typed, cause) => {
  await expect(readSquads(typed)).rejects.toThrow(cause);
});

test('what sim buys depends on the battle’s seed alone, and suits the air', () => {
  const sidesIn = (id, seed) => withSquads(findScenario(id), [6000, 6000], seed).sides;
  expect(sidesIn('hull-walk', 3)).toEqual(sidesIn('hull-walk', 3));
  expect(sidesIn('hull-walk', 3)).not.toEqual(sidesIn('hull-walk', 4));
  for (const { armour } of sidesIn('hull-walk', 3).flatMap(({ soldiers }) => soldiers))
    expect(armour).toMatch(/spacesuit/);
});

test('sim fights with the squads', async () => {
  const ground = drawn('0...#.1 ....#..', { roundLimit: 1 });
  const squads = await readSquads(`${FILE},stock`, ground);
  const request = {
    ground,
    squads,
    ruleset: 'fused',
    options: [],
    players: ['rush', 'camp'],
    seed: 1,
  };
  expect(playBattle(request, 0).casualties.map(({ fielded }) => fielded)).toEqual([2, 1]);
});

test('squad prints the same purchase as a file, or for people', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const log = vi.spyOn(console, 'log').mockReturnValue();
  for (const flags of [['--json'], []])
    squadCommand().parse(['--budget', '6000', '--soldiers', '3', ...flags], { from: 'user' });
  const { name, soldiers } = parseSquad(JSON.parse(write.mock.calls[0][0]));
  expect(log.mock.calls[0][0]).toContain(`"${name}", 3 soldiers`);
  expect(log.mock.calls[0][0]).toContain(`${soldiers[0].name}, hero: 150 points, Leadership 2`);
});
