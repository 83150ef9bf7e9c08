import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { PLAYERS } from '../../ai/index.ts';
import type { PerSide } from '../../battle/state.ts';
import { CAMPAIGN } from '../../campaign/state.ts';
import { idsOf, named, optionalRules, rulesetFor } from '../../library/choices.ts';
import { InputError } from '../../library/input-error.ts';
import type { Career } from '../../match/campaign-report.ts';
import { FUSED } from '../../rulesets/fused/index.ts';
import { RULESETS } from '../../rulesets/index.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Arena } from '../../space/games.ts';
import { readSeed, wholeNumber } from '../arguments.ts';
import { readCrew } from '../campaign.ts';
import { fileFault } from '../files.ts';
import { bar } from '../layout.ts';
import { summariseCareers } from './careers.ts';
import { loadGround, MAP_WORDS } from './ground.ts';
import { playBattles } from './jobs.ts';
import { describeSeries } from './report.ts';
import { type Maps, type Request, scenarioFor } from './request.ts';
import { readSquads, withSquads } from './squads.ts';
import { openLedger } from './summary.ts';

const MOST_BATTLES = 100_000;
const MOST_JOBS = 256;

interface Options {
  readonly scenario: string;
  readonly map?: string;
  readonly save?: string;
  readonly ruleset?: string;
  readonly options?: string;
  readonly squads?: string;
  readonly ai: string;
  readonly battles: number;
  readonly seed: number;
  readonly swap?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
}

function readPlayers(typed: string, known: readonly { readonly id: string }[]): PerSide<string> {
  const [first, second, ...extra] = typed.split(',');
  if (!first || !second || extra.length > 0) {
    throw new InputError(`--ai takes two players, such as normal,rush, not "${typed}"`);
  }
  return [named('AI player', first, known).id, named('AI player', second, known).id];
}

type Terms = Pick<Request, 'ground' | 'ruleset' | 'options' | 'players' | 'squads'>;

function onDeck(ground: Scenario | Maps, { ai, seed, ...typed }: Options): Terms {
  const players = readPlayers(ai, PLAYERS);
  const ruleset = rulesetFor(scenarioFor({ ground, seed }, 0), typed.ruleset);
  return {
    ground,
    players,
    ruleset: ruleset.id,
    options: optionalRules(ruleset, typed.options?.split(',')),
  };
}

function inSpace({ game, encounter }: Arena, typed: Options): Terms {
  const { id } = named('ruleset', typed.ruleset ?? game.ruleset, RULESETS);
  if (id !== game.ruleset)
    throw new InputError(`${encounter.id} is played under ${game.ruleset}, not ${id}`);
  if (typed.options !== undefined) throw new InputError(`${encounter.id} has no optional rules`);
  const players = readPlayers(typed.ai, game.players);
  return { ground: { game: game.id, encounter }, players, ruleset: id, options: [] };
}

async function onCampaign(typed: Options): Promise<Terms> {
  const { id } = named('ruleset', typed.ruleset ?? FUSED.id, RULESETS);
  if (typed.options !== undefined) throw new InputError('the campaign has no optional rules');
  const players = readPlayers(typed.ai, PLAYERS);
  const crew = await readCrew(typed.squads, typed.seed);
  return { ground: { crew }, players, ruleset: id, options: [] };
}

/** Fields the squads once here, so that one that does not fit is refused before any thread starts. */
async function squadsOn(
  ground: Scenario | Maps | Arena,
  { squads, seed }: Options,
): Promise<Request['squads']> {
  if (squads === undefined) return undefined;
  if ('game' in ground)
    throw new InputError(
      `--squads needs a scenario on foot, and ${ground.encounter.id} is in space`,
    );
  const entries = await readSquads(squads, 'map' in ground ? ground : undefined);
  withSquads(scenarioFor({ ground, seed }, 0), entries, seed);
  return entries;
}

async function readTerms(options: Options): Promise<Terms> {
  const ground = await loadGround(options.scenario, options.map, options.battles);
  if (ground === CAMPAIGN) return onCampaign(options);
  const terms = 'game' in ground ? inSpace(ground, options) : onDeck(ground, options);
  return { ...terms, squads: await squadsOn(ground, options) };
}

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
