import type { Plan } from '../battle/action.ts';
import type { Cue } from '../battle/events.ts';
import type { Outcome } from '../battle/prospect.ts';
import { rosterEntry } from '../battle/view.ts';
import { explain, type Step as RollStep } from '../dice/explain.ts';
import { scriptedFaces } from '../dice/generator.ts';
import { percent, withPercents } from '../dice/percent.ts';
import { play } from '../dice/play.ts';
import type { Rule } from '../dice/rule.ts';
import { sumOf } from '../numbers/sum.ts';
import { eventsOf } from './goals.ts';
import type { Upshot } from './lesson.ts';

/** The chance of some of a plan's outcomes, as the preview gives it. */
export function chanceOf({ prospects }: Plan, counts: (outcome: Outcome) => boolean): string {
  const all = withPercents(prospects?.[0]?.outcomes ?? [], ({ harm }) => harm > 0);
  const outcomes = all.filter(counts);
  const lone = outcomes.length === 1 ? outcomes[0]?.shown : undefined;
  return `${lone ?? percent(sumOf(outcomes, ({ chance }) => chance))}%`;
}

export function woundChance(plan: Plan): string {
  return chanceOf(plan, ({ harm }) => harm > 0);
}

/** The log's own sentence about the first such moment. */
export function newsOf(upshot: Upshot, ...cues: readonly Cue[]): string {
  const event = eventsOf(upshot, 'noted').find(({ note }) => cues.includes(note.cue));
  return event ? `${rosterEntry(upshot.view, event.soldier).name} ${event.note.text}.` : '';
}

/** An outcome, and the log's account of it. */
export interface Worked<Result> {
  readonly outcome: Result;
  readonly rolls: readonly RollStep[];
}

/** Plays a rule with given faces. */
export function worked<Input, Result>(
  rule: Rule<Input, Result>,
  input: Input,
  faces: readonly number[],
): Worked<Result> {
  const { outcome, trace } = play(rule, input, scriptedFaces(faces));
  return { outcome, rolls: explain(trace) };
}
