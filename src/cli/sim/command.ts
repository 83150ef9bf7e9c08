import { Command } from 'commander';
import { PLAYERS } from '../../ai/index.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import type { PerSide } from '../../battle/state.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { rulesetsOffered, whyNotOffered } from '../../scenario/rulesets.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { idsOf, named, readSeed, wholeNumber } from '../arguments.ts';
import { InputError } from '../input-error.ts';
import { bar } from '../layout.ts';
import { loadScenario } from '../scenario-file.ts';
import { playBattles } from './jobs.ts';
import { describeSeries } from './report.ts';
import type { Request } from './request.ts';
import { openLedger } from './summary.ts';

const MOST_BATTLES = 100_000;
const MOST_JOBS = 256;

interface Options {
  readonly scenario: string;
  readonly ruleset?: string;
  readonly options?: string;
  readonly ai: string;
  readonly battles: number;
  readonly seed: number;
  readonly swap?: boolean;
  readonly jobs: number;
  readonly json?: boolean;
}

function readPlayers(typed: string): PerSide<string> {
  const [first, second, ...extra] = typed.split(',');
  if (!first || !second || extra.length > 0) {
    throw new InputError(`--ai takes two players, such as normal,rush, not "${typed}"`);
  }
  return [named('AI player', first, PLAYERS).id, named('AI player', second, PLAYERS).id];
}

function rulesetFor(scenario: Scenario, typed: string | undefined): Ruleset {
  const offered = rulesetsOffered(scenario, RULESETS);
  const chosen = typed === undefined ? offered[0] : named('ruleset', typed, RULESETS);
  if (chosen && offered.includes(chosen)) return chosen;
  throw new InputError(whyNotOffered(scenario, chosen, RULESETS));
}

function readOptions({ id, options }: Ruleset, typed: string | undefined): string[] {
  if (typed === undefined) return [];
  if (options.length === 0) throw new InputError(`${id} has no optional rules`);
  return typed.split(',').map((each) => named('optional rule', each, options).id);
}

/** Redraws one line of a terminal, and wipes it at the end. */
function showProgress(done: number, battles: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  if (done < battles) process.stderr.write(`${bar(done / battles)} ${done} of ${battles}`);
  process.stderr.clearLine(1);
}

async function sim(options: Options): Promise<void> {
  const { battles, seed, swap = false } = options;
  const players = readPlayers(options.ai);
  const scenario = await loadScenario(options.scenario);
  const ruleset = rulesetFor(scenario, options.ruleset);
  const request: Request = {
    scenario,
    ruleset: ruleset.id,
    options: readOptions(ruleset, options.options),
    players,
    battles,
    seed,
    swap,
  };
  const ledger = openLedger();
  const began = performance.now();
  let done = 0;
  showProgress(done, battles);
  await playBattles(request, options.jobs, (report) => {
    ledger.add(report);
    showProgress(++done, battles);
  });
  const summary = ledger.summary((performance.now() - began) / 1000);
  console.log(options.json ? JSON.stringify(summary) : describeSeries(request, summary));
}

export function simCommand(): Command {
  return new Command('sim')
    .description('play AI against AI, and report the results')
    .requiredOption('--scenario <id|file>', 'a built-in scenario, or a scenario file')
    .option('--ruleset <id>', 'the rules to play by (default: the scenario’s first)')
    .option('--options <ids>', 'the ruleset’s optional rules to use, such as short-ranges')
    .requiredOption('--ai <a,b>', `the two players, from ${idsOf(PLAYERS)}`)
    .requiredOption(
      '--battles <n>',
      `how many to play, up to ${MOST_BATTLES}`,
      wholeNumber(1, MOST_BATTLES),
    )
    .option('--seed <n>', 'the first battle’s seed; each later battle takes the next', readSeed, 1)
    .option('--swap', 'exchange the players’ sides for every other battle')
    .option('--jobs <n>', 'the most processes to use at once', wholeNumber(1, MOST_JOBS), 1)
    .option('--json', 'print JSON')
    .action(sim);
}
