import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { PLAYERS } from '../../ai/index.ts';
import { idsOf } from '../../library/choices.ts';
import type { Career } from '../../match/campaign-report.ts';
import { readSeed, wholeNumber } from '../arguments.ts';
import { fileFault } from '../files.ts';
import { bar } from '../layout.ts';
import { summariseCareers } from './careers.ts';
import { MAP_WORDS } from './ground.ts';
import { playBattles } from './jobs.ts';
import { describeSeries } from './report.ts';
import type { Request } from './request.ts';
import { openLedger } from './summary.ts';
import { type Options, readTerms } from './terms.ts';

const MOST_BATTLES = 100_000;
const MOST_JOBS = 256;

/** Redraws one line of a terminal, and wipes it at the end. */
function showProgress(done: number, battles: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  if (done < battles) process.stderr.write(`${bar(done / battles)} ${done} of ${battles}`);
  process.stderr.clearLine(1);
}

/** Refuses a path that cannot be written before the battles are played, and leaves what it holds until after. */
async function claim(path: string): Promise<(text: string) => Promise<void>> {
  const write = (text: string, flag: string): Promise<void> =>
    writeFile(path, text, { flag }).catch((error) => {
      throw fileFault(path, error);
    });
  await write('', 'a');
  return (text) => write(text, 'w');
}

async function sim(options: Options): Promise<void> {
  const { battles, seed, swap = false } = options;
  const request: Request = {
    ...(await readTerms(options)),
    savesLast: options.save !== undefined,
    battles,
    seed,
    swap,
  };
  const writeLast = options.save === undefined ? null : await claim(options.save);
  let last = '';
  const ledger = openLedger();
  const careers: Career[] = [];
  const began = performance.now();
  let done = 0;
  showProgress(done, battles);
  await playBattles(request, options.jobs, (report) => {
    ledger.add(report);
    if (report.career) careers.push(report.career);
    last = report.save ?? last;
    showProgress(++done, battles);
  });
  await writeLast?.(last);
  const summary = {
    ...ledger.summary((performance.now() - began) / 1000),
    ...(careers.length > 0 && { campaign: summariseCareers(careers) }),
  };
  console.log(options.json ? JSON.stringify(summary) : describeSeries(request, summary));
}

export function simCommand(): Command {
  return new Command('sim')
    .description('play AI against AI, and report the results')
    .requiredOption(
      '--scenario <id|file|random|campaign>',
      'a built-in scenario or fight in space, a scenario file, a Tiled map, a new map for each battle, or whole campaigns',
    )
    .option('--map <words>', `what random maps to make, from ${MAP_WORDS.join(', ')}`)
    .option(
      '--squads <a,b>',
      'who fights on the first and second sides: a squad file, buy:BUDGET or stock',
    )
    .option('--ruleset <id>', 'the rules to play by (default: the scenario’s first)')
    .option('--options <ids>', 'the ruleset’s optional rules to use, such as short-ranges')
    .requiredOption(
      '--ai <a,b>',
      `the two players, from ${idsOf(PLAYERS)}; \`list\` has those for space`,
    )
    .requiredOption(
      '--battles <n>',
      `how many to play, up to ${MOST_BATTLES}`,
      wholeNumber(1, MOST_BATTLES),
    )
    .option('--seed <n>', 'the first battle’s seed; each later battle takes the next', readSeed, 1)
    .option('--swap', 'exchange the players’ sides for every other battle')
    .option(
      '--jobs <n>',
      'the most threads to use (default: one for each core)',
      wholeNumber(1, MOST_JOBS),
    )
    .option('--save <file>', 'write the last battle there, to be replayed')
    .option('--json', 'print JSON')
    .action(sim);
}
