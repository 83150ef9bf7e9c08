import { Command } from 'commander';
import { simCommand } from './sim/command.ts';

await new Command('third-law').addCommand(simCommand()).parseAsync();
