import { cpus } from 'node:os';
import { Command, Option } from 'commander';
import type { Ruleset } from '../../src/battle/ruleset.ts';
import { BAD_INPUT } from '../../src/cli/terminal.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { reportDecisions, reportScale } from './decisions.ts';
import { reportPreviews } from './previews.ts';
import { measureRatios, reportRatios } from './ratios.ts';

/** `scale` comes first, since it reports the most memory that the process has yet held. */
const PARTS: Readonly<Record<string, (rulesets: readonly Ruleset[]) => string | Promise<string>>> =
  {
    scale: reportScale,
    decisions: reportDecisions,
    previews: reportPreviews,
    peers: reportRatios,
    browser: async () => (await import('./browser/index.ts')).reportBrowser('play'),
    heap: async () => (await import('./browser/index.ts')).reportBrowser('heap'),
  };

interface Options {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly only: string;
  readonly ruleset?: string;
}

const { json, all, only, ruleset } = new Command('npm run bench --')
  .description('Measures the game’s speed.')
  .addOption(
    new Option('--only <part>', 'the part to run').choices(Object.keys(PARTS)).default('peers'),
  )
  .addOption(new Option('--all', 'run every part, which takes minutes').conflicts('only'))
  .addOption(
    new Option('--ruleset <id>', 'one ruleset, for the parts that try each').choices(
      RULESETS.map(({ id }) => id),
    ),
  )
  .addOption(
    new Option('--json', 'print the ratios to the peers as JSON').conflicts([
      'all',
      'only',
      'ruleset',
    ]),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_INPUT))
  .parse()
  .opts<Options>();

if (json) {
  console.log(JSON.stringify({ ratios: await measureRatios() }));
} else {
  console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
  const rulesets = RULESETS.filter(({ id }) => id === (ruleset ?? id));
  for (const [part, report] of Object.entries(PARTS)) {
    if (all || part === only) console.log(`\n${await report(rulesets)}`);
  }
}
