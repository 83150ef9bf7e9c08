import type { Alternative, Explanation } from '../../ai/explanation.ts';
import type { Purpose } from '../../battle/action.ts';
import type { Command } from '../../battle/command.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { humanSides, type Skirmish } from '../../match/skirmish.ts';

/**
 * How much of an AI's thinking may be shown. Fog hides soldiers, and nothing else does (A7), but
 * even without it a side keeps some orders to itself.
 */
export type Openness = 'all' | 'public' | 'none';

export function opennessOf({ seats, fog }: Skirmish, isFinished: boolean): Openness {
  if (isFinished || humanSides(seats).length === 0) return 'all';
  return fog ? 'none' : 'public';
}

export function purposeOf({ actions }: Ruleset, { action }: Command): Purpose | undefined {
  return actions.find(({ id }) => id === action)?.purpose;
}

/** Whether the enemy never learns that a command was given (F9). */
export function isPrivate(ruleset: Ruleset, command: Command): boolean {
  return purposeOf(ruleset, command) === 'standing-order';
}

/** A command by its action alone, which says nothing of where it was aimed. */
export function nameOf({ actions }: Ruleset, { action }: Command): string {
  return actions.find(({ id }) => id === action)?.name ?? action;
}

function veiled(ruleset: Ruleset, alternative: Alternative): Alternative {
  const { commands, score } = alternative;
  if (!commands.some((command) => purposeOf(ruleset, command) === 'watch')) return alternative;
  const [first = '', ...rest] = commands.map((command) => nameOf(ruleset, command));
  return {
    ...alternative,
    title: [first, ...rest.map((name) => name.toLowerCase())].join(', then '),
    target: null,
    reasons: [{ text: 'Where he would watch, and why, waits for the replay', worth: score }],
  };
}

/** An explanation without the line of any held angle, which only its own side knows (H11). */
export function publicPartOf(ruleset: Ruleset, explanation: Explanation): Explanation {
  const alternatives = explanation.alternatives.map((each) => veiled(ruleset, each));
  return { ...explanation, alternatives };
}
