import { definedRules, type Face, type Trace } from './rule.ts';

/** One step of a roll: the dice that a rule threw, and what they meant. */
export interface Step {
  /** The rule's number in the rulebook. */
  readonly number: string;
  readonly dice: readonly Face[];
  readonly text: string;
}

/** How a roll went. A save keeps it as steps, which still read once its rule has been changed. */
export type Account = Trace | readonly Step[];

/** Reads a roll as steps, in the order that the dice fell. */
export function explain(trace: Account): Step[] {
  if (!('rule' in trace)) return [...trace];
  const rule = definedRules().get(trace.rule);
  if (!rule) throw new Error(`There is no rule ${trace.rule}`);
  const dice = trace.steps.filter((step) => 'face' in step);
  const within = trace.steps.flatMap((step) => ('face' in step ? [] : explain(step)));
  const faces = dice.map(({ face }) => face);
  const text = rule.tell?.(trace.input, faces, trace.outcome);
  return text ? [{ number: rule.number, dice, text }, ...within] : within;
}

/** The faces of some steps, in the order that they fell. */
export function facesShown(steps: readonly Step[]): number[] {
  return steps.flatMap(({ dice }) => dice.map(({ face }) => face));
}
