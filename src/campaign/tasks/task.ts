import type { Skill } from '../../roster/character.ts';
import type { TaskResult } from '../../rulesets/quality/rules/task.ts';
import type { ByResult } from '../edges.ts';
import type { Hand } from '../hand.ts';
import { hurt } from '../health/health.ts';
import type { Ledger } from '../ledger.ts';
import type { Campaign } from '../state.ts';

/** Something that one of the crew can try between fights, with a roll of Q6. */
export interface Task {
  readonly name: string;
  readonly skill: Skill;
  readonly stage: 'port' | 'station' | 'debrief';
  readonly about: string;
  /** The size of the difficulty die. */
  difficulty(campaign: Campaign): number;
  /** What each result brings, in a sentence. */
  results(campaign: Campaign): ByResult<string>;
  /** It is offered whenever this is left out. */
  isOffered?(campaign: Campaign): boolean;
  /** Why it cannot be tried just now. */
  whyNot?(campaign: Campaign): string | null;
  /** What it does at once. The rest is read from the attempt, where it matters. */
  apply?(ledger: Ledger, result: TaskResult, hand: Hand): void;
}

/** The damage of an accident. */
export const MISHAP = 4;

export const HURTS_HIMSELF = `he takes ${MISHAP} points of damage`;

export function mishap(ledger: Ledger, hand: Hand): void {
  ledger.revise(hurt(hand, MISHAP));
}

export function mapResults<From, To>(
  { botch, fail, minor, major }: ByResult<From>,
  read: (value: From, result: TaskResult) => To,
): ByResult<To> {
  return {
    botch: read(botch, 'botch'),
    fail: read(fail, 'fail'),
    minor: read(minor, 'minor'),
    major: read(major, 'major'),
  };
}
