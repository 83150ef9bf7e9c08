import type { Situation } from '../battle/action.ts';
import type { Choice } from '../battle/check.ts';
import type { Command } from '../battle/command.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { Faces } from '../dice/generator.ts';
import type { Suspicion } from './explanation.ts';
import type { Entry } from './reasons.ts';

/** One way to play the rest of a turn, as a player weighed it. */
export interface Weighed {
  readonly steps: readonly Choice[];
  /** The parts of its score. */
  entries(): Entry[];
}

/** A decision, and what went into it. */
export interface Deliberation {
  readonly command: Command;
  /** Best first. */
  readonly turns: readonly Weighed[];
  /** The one that it took. Its command may be something free that comes before it. */
  readonly taken: Weighed;
  /** The parts of the score for ending the turn as he is. */
  idle(): Entry[];
  suspicions(): Suspicion[];
}

/** An AI. It keeps no memory of its own: the same view and the same faces give the same command. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** A fixed measure of the others, which is never tuned. */
  readonly yardstick: boolean;
  decide(ruleset: Ruleset, situation: Situation, faces: Faces): Command;
  /** The same decision with its working. A yardstick has none. */
  deliberate?(ruleset: Ruleset, situation: Situation, faces: Faces): Deliberation;
}

/** A player who weighs his options, and so can show them. */
export function level(
  about: Pick<Player, 'id' | 'name' | 'description'>,
  deliberate: NonNullable<Player['deliberate']>,
): Player {
  return {
    ...about,
    yardstick: false,
    deliberate,
    decide: (ruleset, situation, faces) => deliberate(ruleset, situation, faces).command,
  };
}
