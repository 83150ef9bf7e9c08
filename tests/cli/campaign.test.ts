import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { usualCrew } from '../../src/campaign/start.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { readCrew } from '../../src/cli/campaign.ts';
import { checkCommand } from '../../src/cli/check.ts';
import { listCommand } from '../../src/cli/list.ts';
import { simCommand } from '../../src/cli/sim/command.ts';

afterEach(() => vi.restoreAllMocks());

async function run(command, line: string) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await command().parseAsync(line.split(' '), { from: 'user' });
  return log.mock.lastCall[0];
}

const json = async (command, line: string) => JSON.parse(await run(command, `${line} --json`));
const SIM = '--scenario Campaign --ai rush,camp --jobs 1';

test('list offers the campaign under every ruleset', async () => {
  const { scenarios, rulesets } = JSON.parse(await run(listCommand, '--json'));
  expect(scenarios).toContainEqual(
    expect.objectContaining({ id: 'campaign', kind: 'campaign', rulesets, zeroG: false }),
  );
});

test('sim counts a campaign as a battle, swaps who has the crew, and saves the last', async () => {
  // A whole story takes seconds, so these campaigns begin at its last contract.
  vi.spyOn(TALE, 'first', 'get').mockReturnValue(['last-call']);
  const file = join(mkdtempSync(join(tmpdir(), 'third-law-')), 'last.json');
  const line = `${SIM} --ruleset d20 --battles 2 --seed 7 --swap --save ${file}`;
  // No crew earns its bond with one contract, so each AI wins as the enemy.
  expect(await json(simCommand, line)).toMatchObject({
    battles: 2,
    wins: [1, 1],
    draws: 0,
    refused: 0,
    campaign: { victories: 0, missions: { 'last-call': { played: 2 } }, medians: { missions: 1 } },
  });
  const { campaign } = JSON.parse(readFileSync(file, 'utf8'));
  expect(campaign).toMatchObject({ seed: 8, ruleset: 'd20', opponent: 'rush' });
  expect(await json(checkCommand, file)).toEqual({ file, kind: 'campaign', warnings: [] });

  const alone = `--scenario campaign --ai camp,rush --ruleset d20 --battles 1 --seed 8`;
  const tables = await run(simCommand, `${alone} --save ${file}`);
  expect(JSON.parse(readFileSync(file, 'utf8')).campaign).toEqual(campaign);
  expect(tables).toMatch(/camp \(crew\) +0 .*\n +rush \(enemy\) +1 /);
  expect(tables).toMatch(/Endings\n[\s\S]+\n +last-call +1 [\s\S]+missions played +1/);
});

test('check tells where a campaign stands, and gives the map of a boarding', async () => {
  expect(await run(checkCommand, 'tests/fixtures/campaign-v1.json')).toContain(
    'a campaign, "Tern", fused, day 1, a crew of 4, in port at',
  );
  const file = 'tests/fixtures/campaign-v1-boarding.json';
  const { map } = JSON.parse(readFileSync(file, 'utf8')).fight.setup.scenario;
  expect(await json(checkCommand, file)).toMatchObject({ kind: 'campaign', terrain: map });
});

test('the first crew is the usual one, or that of --squads', async () => {
  expect(await readCrew(undefined, 1)).toEqual(usualCrew());
  expect(await readCrew('buy:8000', 1)).toMatchObject({ budget: 8000, soldiers: { length: 5 } });
});

test.each([
  [`${SIM} --squads stock,buy:5000`, 'only its crew'],
  [`${SIM} --squads buy:90000`, 'A first crew’s gear may cost'],
  [`${SIM} --options short-ranges`, 'no optional rules'],
  [`${SIM} --map ship`, '--map goes with'],
  [`${SIM} --ruleset chess`, 'there is no ruleset "chess"'],
  ['--scenario tests/fixtures/campaign-v1.json --ai rush,rush', 'is a campaign, not a scenario'],
])('sim %s is refused', async (line, cause) => {
  await expect(run(simCommand, `${line} --battles 1`)).rejects.toThrow(cause);
});
