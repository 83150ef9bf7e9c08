import { Command, Option } from 'commander';
import { explain } from '../dice/explain.ts';
import { scriptedFaces, seededFaces } from '../dice/generator.ts';
import { readFaces } from '../lab/walk.ts';
import { ruleNamed, seedOrRandom } from '../library/choices.ts';
import { readSeed } from './arguments.ts';
import { table } from './layout.ts';
import { describeRules, readPairs } from './question.ts';

interface Options {
  readonly seed?: number;
  readonly dice?: readonly number[];
  readonly json?: boolean;
}

function roll(id: string, pairs: string[], { seed: typed, dice, json }: Options): void {
  const seed = seedOrRandom(typed);
  const rule = ruleNamed(id);
  const script = dice && scriptedFaces(dice);
  const { outcome, trace } = rule.roll(readPairs(pairs), script ?? seededFaces(seed));
  const spare = script?.unused() ?? [];
  if (spare.length > 0)
    console.error(`The roll was over before these dice were needed: ${spare.join(', ')}`);
  const rows = explain(trace).map(({ number, dice: faces, text }) => [
    number,
    faces.map(({ sides, face }) => `d${sides}=${face}`).join(' '),
    text,
  ]);
  const heading = `${rule.id}, ${script ? 'with your dice' : `seed ${seed}`}`;
  console.log(
    json ? JSON.stringify({ outcome, trace }) : `${heading}\n${table(rows)}\nOutcome: ${outcome}`,
  );
}

export function rollCommand(): Command {
  return new Command('roll')
    .description('roll a rule once, and explain each step')
    .argument('<rule>', 'a rule’s id')
    .argument('[inputs...]', 'each as key=value')
    .addOption(
      new Option('--seed <n>', 'roll the same way every time (default: a random seed)')
        .argParser(readSeed)
        .conflicts('dice'),
    )
    .option('--dice <faces>', 'use faces from real dice, such as 4,10,5', readFaces)
    .option('--json', 'print JSON')
    .addHelpText('after', describeRules)
    .action(roll);
}
