import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { z } from 'zod';
import { exactPercent } from '../dice/percent.ts';
import { ruleNamed } from '../library/choices.ts';
import { isBadInput } from '../library/guard.ts';
import { InputError } from '../library/input-error.ts';
import { bar, table } from './layout.ts';
import { describeRules, readPairs } from './question.ts';

const question = z.object({
  rule: z.string(),
  input: z.record(z.string(), z.unknown()).default({}),
});

function answerTo(line: string): object {
  try {
    const asked = question.safeParse(JSON.parse(line)).data;
    if (!asked) return { error: 'a line must be {"rule": "an id", "input": {…}}' };
    return { odds: ruleNamed(asked.rule).odds(Object.entries(asked.input)) };
  } catch (error) {
    if (error instanceof SyntaxError) return { error: `not valid JSON: ${error.message}` };
    if (isBadInput(error)) return { error: error.message };
    throw error;
  }
}

async function answerBatch(): Promise<void> {
  for await (const line of createInterface({
    input: process.stdin,
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    if (line.trim() !== '') console.log(JSON.stringify(answerTo(line.trim())));
  }
}

async function odds(
  id: string | undefined,
  pairs: string[],
  options: { readonly batch?: boolean; readonly json?: boolean },
): Promise<void> {
  if (options.batch) {
    if (id !== undefined)
      throw new InputError('--batch reads its rules from standard input, so name none');
    return answerBatch();
  }
  if (id === undefined)
    throw new InputError('name a rule, such as: odds quality.rally quality=8 leadership=2');
  const rule = ruleNamed(id);
  const chances = rule.odds(readPairs(pairs));
  const rows = Object.entries(chances).map(([outcome, chance]) => [
    outcome,
    exactPercent(chance),
    bar(chance),
  ]);
  console.log(
    options.json
      ? JSON.stringify({ odds: chances })
      : `${rule.id}: ${rule.summary}\n${table(rows, [1])}`,
  );
}

export function oddsCommand(): Command {
  return new Command('odds')
    .description('give the exact odds of a rule')
    .argument('[rule]', 'a rule’s id')
    .argument('[inputs...]', 'each as key=value')
    .option('--batch', 'answer a {"rule", "input"} on each line of standard input, in JSON')
    .option('--json', 'print JSON')
    .addHelpText('after', describeRules)
    .action(odds);
}
