import { play } from '../dice/play.ts';
import { definedRules, type Face, type Rule, type Trace } from '../dice/rule.ts';
import { upTo } from '../numbers/range.ts';
import { ROLL_UNDER_DRAWINGS } from './figures/2d6.ts';
import { D20_DRAWINGS } from './figures/d20.ts';
import type { Figure, Mark, Thrown } from './figures/figure.ts';
import { QUALITY_DRAWINGS } from './figures/quality.ts';
import { DOGFIGHT_DRAWINGS } from './figures/space-dogfight.ts';
import { SHIP_DUEL_DRAWINGS } from './figures/space-ship-duel.ts';

const DRAWINGS = [
  ...DOGFIGHT_DRAWINGS,
  ...SHIP_DUEL_DRAWINGS,
  ...D20_DRAWINGS,
  ...QUALITY_DRAWINGS,
  ...ROLL_UNDER_DRAWINGS,
];

/** One step of a roll, ready to be drawn. */
export interface Stage extends Pick<Figure, 'title' | 'modifiers' | 'body'> {
  /** The rule's number in the rulebook. */
  readonly number: string;
  readonly text: string;
  readonly dice: readonly Thrown[];
  /** What each face of its die, or each sum of its two, would have done. */
  readonly strip: readonly (Mark & { readonly roll: number })[];
  /** The face or the sum that it rolled. */
  readonly roll: number | null;
}

/** The rule itself is run on every face. Any further die that it asks for shows 1. */
function stripOf(
  rule: Rule<unknown, unknown>,
  input: unknown,
  [first, second]: readonly Face[],
  mark: (outcome: unknown) => Mark,
): Stage['strip'] {
  if (!first) return [];
  const rolls = second ? upTo(2, first.sides + second.sides) : upTo(1, first.sides);
  return rolls.map((roll) => {
    const faces = second ? [Math.ceil(roll / 2), Math.floor(roll / 2)] : [roll];
    const { label, tone } = mark(play(rule, input, () => faces.shift() ?? 1).outcome);
    return { roll, label, tone };
  });
}

/** Reads a roll as the steps to draw, with their dice in the order that they fell. */
export function stagesOf(trace: Trace, title?: string): Stage[] {
  const { input, outcome, steps } = trace;
  const rule = definedRules().get(trace.rule);
  if (!rule) throw new Error(`There is no rule ${trace.rule}`);
  const dice = steps.filter((step) => 'face' in step);
  const faces = dice.map(({ face }) => face);
  const figure = DRAWINGS.find((each) => each.rule === rule)?.draw(input, faces, outcome) ?? {};
  const within = steps
    .filter((step) => 'rule' in step)
    .flatMap((part, place) => stagesOf(part, figure.parts?.[place]));
  const text = rule.tell?.(input, faces, outcome);
  if (!text) return within;
  const stage = {
    text,
    number: rule.number,
    title: title ?? figure.title,
    modifiers: figure.modifiers,
    body: figure.body,
    dice: figure.dice ?? dice.map((die) => ({ ...die, name: '' })),
    strip: figure.mark ? stripOf(rule, input, dice, figure.mark) : [],
    roll: (faces[0] ?? 0) + (faces[1] ?? 0) || null,
  };
  return figure.isSummary ? within.toSpliced(1, 0, stage) : [stage, ...within];
}

/** Every face of a roll, in the order that they fell. */
export function facesIn({ steps }: Trace): number[] {
  return steps.flatMap((step) => ('face' in step ? step.face : facesIn(step)));
}
