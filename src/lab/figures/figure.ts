import type { BodyPart, Breakdown, Tone } from '../../battle/prospect.ts';
import type { Modifier } from '../../dice/modifier.ts';
import type { Rule } from '../../dice/rule.ts';

export interface Mark {
  readonly label: string;
  readonly tone: Tone;
}

/** One die of a step. */
export interface Thrown {
  readonly name: string;
  /** Zero for an untrained 1, and null for a number that an earlier step rolled. */
  readonly sides: number | null;
  /** Missing until it has been rolled. */
  readonly face?: number;
  readonly times?: number;
  /** It is the other side's, and to be beaten. */
  readonly opposes?: boolean;
  readonly verdict?: Mark;
}

/** How to draw one rule's step. It reads the roll, and decides nothing. */
export interface Figure<Outcome = unknown> {
  readonly title?: string;
  /** Its dice in the order that they fall, where they are of different kinds. */
  readonly dice?: readonly Thrown[];
  readonly modifiers?: readonly Modifier[];
  readonly body?: {
    readonly cover: NonNullable<Breakdown['body']>;
    readonly rolled: BodyPart;
    readonly struck: BodyPart;
  };
  /** The titles of the rolls that it calls for, in order. */
  readonly parts?: readonly string[];
  /** It sums up those rolls, so it comes after them. */
  readonly isSummary?: boolean;
  /** Names an outcome, so that every face can be shown with what it would have done. */
  mark?(outcome: Outcome): Mark;
}

export interface Drawing {
  readonly rule: Rule<unknown, unknown>;
  draw(input: unknown, faces: readonly number[], outcome: unknown): Figure;
}

export function drawing<Input, Outcome>(
  rule: Rule<Input, Outcome>,
  draw: (input: Input, faces: readonly number[], outcome: Outcome) => Figure<Outcome>,
): Drawing {
  return { rule, draw };
}

export function either(yes: string, no: string, tone: Tone = 'good'): (holds: boolean) => Mark {
  return (holds) => (holds ? { label: yes, tone } : { label: no, tone: 'neutral' });
}

const MOUNTING: readonly Tone[] = ['neutral', 'light', 'severe', 'mortal'];

/** An amount of harm, in a tone that deepens with every `step` of it. */
export function harmMark(label: string, amount: number, step = 1): Mark {
  return { label, tone: MOUNTING[Math.ceil(amount / step)] ?? 'mortal' };
}
