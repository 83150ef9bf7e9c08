import type { Plan } from '../battle/action.ts';
import type { Command } from '../battle/command.ts';
import type { BattleEvent } from '../battle/events.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { SoldierId } from '../battle/state.ts';
import type { View } from '../battle/view.ts';
import type { Step as RollStep } from '../dice/explain.ts';
import type { WrittenDice } from './dice.ts';
import type { Scene } from './scene.ts';

/** What came of an order and the replies to it. */
export interface Upshot {
  readonly events: readonly BattleEvent[];
  readonly view: View;
}

export type Goal = (upshot: Upshot) => boolean;

/** What a finished step showed, and the dice that bear it out. */
export interface Debrief {
  readonly text: string;
  readonly rolls: readonly RollStep[];
}

interface OnBoard {
  readonly rule: string;
  /** Rolled afresh for each order, so that no order can find them used up. */
  readonly dice?: WrittenDice;
  /** What soldiers do unbidden. An enemy with nothing left to do ends his turn. */
  readonly replies?: Readonly<Record<SoldierId, readonly Command[]>>;
  readonly debrief?: string | ((upshot: Upshot) => string);
  /** Which of the rolls the debrief quotes, counting from 0. By default, the first. */
  readonly quotes?: readonly number[];
}

/** One order, pointed out. Any order that misses the goal is taken back unseen. */
export interface Drill extends OnBoard {
  readonly kind: 'drill';
  /** Words with figures in them get the plan of `order`. */
  readonly says: string | ((plan: Plan) => string);
  readonly order: Command;
  readonly goal: Goal;
}

/** The enemy's turn, which waits until the player is ready to watch it. */
export interface Demonstration extends OnBoard {
  readonly kind: 'demonstration';
  readonly says: string;
}

/** The player on his own. Every order stands, and any that meets the goal will do. */
export interface Challenge extends OnBoard {
  readonly kind: 'challenge';
  readonly says: string;
  /** Said once he has tried and failed. */
  readonly hint: string;
  readonly solution: readonly Command[];
  readonly goal: Goal;
}

/** A worked example that no board can show. A real rule gives its answer. */
export interface Quiz {
  readonly kind: 'quiz';
  readonly rule: string;
  readonly says: string;
  readonly choices: readonly string[];
  readonly answer: string;
  /** Said after a wrong choice. */
  readonly hint: string;
  readonly debrief: Debrief;
}

export type Step = Drill | Demonstration | Quiz | Challenge;

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly ruleset: Ruleset;
  readonly scene: Scene;
  readonly steps: readonly [...(readonly Exclude<Step, Challenge>[]), Challenge];
  /** What to remember, each under its rule's number. */
  readonly learnt: Readonly<Record<string, string>>;
  /** Where in the lab to take it further. */
  readonly lab: {
    readonly rule: string;
    readonly inputs: Readonly<Record<string, string | number | boolean>>;
  };
}
