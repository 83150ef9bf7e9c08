#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { isBadInput } from '../library/guard.ts';
import { checkCommand } from './check.ts';
import { listCommand } from './list.ts';
import { oddsCommand } from './odds.ts';
import { playCommand } from './play.ts';
import { rollCommand } from './roll.ts';
import { simCommand } from './sim/command.ts';
import { squadCommand } from './squad.ts';
import { BAD_INPUT, printable } from './terminal.ts';

const program = new Command('third-law')
  .description('Squad tactics in zero gravity. With no command, it plays.')
  .version(manifest.version)
  .exitOverride();
for (const command of [
  playCommand(),
  listCommand(),
  oddsCommand(),
  rollCommand(),
  simCommand(),
  squadCommand(),
  checkCommand(),
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

async function run(): Promise<void> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  // Commander's own default command would take a mistyped one for an argument of `play`.
  const typed = process.argv.slice(2);
  const meansPlay = /^(--port|--no-open)/.test(typed[0] ?? '--port');

  try {
    await program.parseAsync(meansPlay ? ['play', ...typed] : typed, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    } else if (isBadInput(error)) {
      console.error(`error: ${printable(error.message)}`);
      process.exitCode = BAD_INPUT;
    } else {
      throw error;
    }
  }
}

// Once bundled, this file is also the one that the threads of `sim` load.
if (isMainThread) await run();
