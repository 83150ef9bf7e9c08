import type { Situation } from '../battle/action.ts';
import type { Command } from '../battle/command.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { Faces } from '../dice/generator.ts';

/** An AI. It keeps no memory: the same view and the same faces give the same command. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** A fixed measure of the others, which is never tuned. */
  readonly yardstick: boolean;
  decide(ruleset: Ruleset, situation: Situation, faces: Faces): Command;
}
