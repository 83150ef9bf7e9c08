import { clamp } from '../numbers/range.ts';
import type { TaskResult } from '../rulesets/quality/rules/task.ts';
import { resultOf } from './lookup.ts';
import type { Campaign, TaskId } from './state.ts';

export type ByResult<Value> = Readonly<Record<TaskResult, Value>>;

interface Row {
  readonly task: TaskId;
  readonly amounts: ByResult<number>;
}

function edge(task: TaskId, botch: number, minor: number, major: number): Row {
  return { task, amounts: { botch, fail: 0, minor, major } };
}

/** What tasks change for the rest of a contract (A31). Columns: botch, minor, major. */
const EDGES = {
  /** Per cent on the shop's prices. */
  prices: edge('haggle', 15, -10, -20),
  /** Per cent on the contract's pay. */
  pay: edge('negotiate', -10, 10, 25),
  /** Steps toward the best door. */
  door: edge('plot', -1, 0, 1),
  /** Levels of Ship's Guns. */
  gunnery: edge('tune', -1, 1, 2),
  /** Rounds in the crew's favour, from knowing the way and from the target's own clock. */
  bearings: edge('scan', 0, 1, 1),
  clock: edge('intrude', -2, 1, 2),
} as const;

type Edge = keyof typeof EDGES;

export function amountsOf(name: Edge): ByResult<number> {
  return EDGES[name].amounts;
}

export function edgeOf(campaign: Campaign, name: Edge): number {
  return amountsOf(name)[resultOf(campaign, EDGES[name].task)];
}

export function withPercent(amount: number, percent: number): number {
  return Math.round((amount * (100 + percent)) / 100);
}

/** The one of some things that is so many steps on, stopping at either end. */
export function stepped<Step>(steps: readonly Step[], from: Step, by: number): Step {
  return steps[clamp(steps.indexOf(from) + by, 0, steps.length - 1)] ?? from;
}
